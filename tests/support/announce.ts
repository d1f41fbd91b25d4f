import { absentEngines } from "./engines.js";
import { hasSpecification } from "./openapi.js";

export default function announce() {
  console.log(`Unicorn engines absent, and so not tested: ${absentEngines.join(", ") || "none"}`);
  if (!hasSpecification)
    console.log("Discord's OpenAPI description is absent, and is not applied.");
}
