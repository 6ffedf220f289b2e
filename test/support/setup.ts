import fc from "fast-check";
import { expect } from "vitest";

fc.configureGlobal({ seed: 20261225, numRuns: 60 });

// Node reads these certificates at every start, and only the install test goes to a network.
if (!expect.getState().testPath?.includes("install")) delete process.env.NODE_EXTRA_CA_CERTS;
