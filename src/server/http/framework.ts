/** The web framework. The build puts it in a file of its own, which only `serve` ever reads. */
export { default as cookie } from "@fastify/cookie";
export { default as formbody } from "@fastify/formbody";
export { default as helmet } from "@fastify/helmet";
export { default as multipart } from "@fastify/multipart";
export { default as rateLimit } from "@fastify/rate-limit";
export { fastify } from "fastify";
