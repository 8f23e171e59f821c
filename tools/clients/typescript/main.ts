// Scans a photo through the types that openapi-typescript writes beside it: see scripts/check-clients.sh.
import { readFileSync } from "node:fs";
import createClient from "openapi-fetch";
import type { paths } from "./api.js";

const [baseUrl, photo] = process.argv.slice(2);
const client = createClient<paths>({ baseUrl });

const scanned = await client.POST("/v1/scan", { body: { image: readFileSync(photo, "base64"), overlay: "none" } });
if (!scanned.data || typeof scanned.data === "string") throw new Error(scanned.error?.detail);

// A scanned puzzle must fit a typed route as it is, with no option added.
const solved = await client.POST("/v1/solve", { body: scanned.data.puzzles[0] });
if (!solved.data) throw new Error(solved.error.detail);
console.log(JSON.stringify(solved.data));
