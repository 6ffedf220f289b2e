import { onDemand } from "../screens/on-demand.js";

export const ViewerLoader = onDemand(async () => (await import("./replay-viewer.js")).ReplayViewer);
