export { fenceAsData } from "./fence.ts";
