import { existsSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";

const path = process.env.DISCORD_OPENAPI ?? "../shared/discord-api/openapi.json";
export const hasSpecification = existsSync(path);

const specification = hasSpecification ? JSON.parse(readFileSync(path, "utf8")) : { paths: {} };
const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });
// The description has an enum with no members, which Ajv will not compile.
const components = JSON.stringify(specification.components ?? {}).replaceAll(
  '"enum":[]',
  '"not":{}',
);
ajv.addSchema({ $id: "discord", components: JSON.parse(components), paths: specification.paths });

/** What Discord's own description has against the request, if anything. */
export function findViolation({ method, path, body }) {
  if (!hasSpecification) return undefined;
  const template = Object.keys(specification.paths).find((candidate) =>
    new RegExp(`^${candidate.replace(/{\w+}/g, "[^/@]+")}$`).test(path),
  );
  const operation = specification.paths[template]?.[method.toLowerCase()];
  if (!operation) return `${method} ${path} is not in Discord's API`;
  if (!operation.requestBody) return undefined;
  const pointer = [
    template,
    method.toLowerCase(),
    "requestBody",
    "content",
    "application/json",
    "schema",
  ]
    .map((part) => encodeURIComponent(part.replaceAll("/", "~1")))
    .join("/");
  const validate = ajv.getSchema(`discord#/paths/${pointer}`);
  return validate(body) ? undefined : `${method} ${template}: ${ajv.errorsText(validate.errors)}`;
}
