import { testIn } from "./all-suites.js";

await testIn("firefox");
