import { z } from "zod";
import { VERSION } from "../attempt/version.ts";
import { resultSchema } from "../records/format.ts";
import {
  briefingSchema,
  callResultSchema,
  callSchema,
  errorSchema,
  startedSchema,
  startSchema,
} from "./schemas.ts";

interface Operation {
  readonly summary: string;
  readonly takes?: z.ZodType;
  readonly gives?: z.ZodType;
  readonly status?: number;
}

const anyObject = z.looseObject({});

const operations: Readonly<Record<string, Operation>> = {
  "get /health": { summary: "Says that the server is up", gives: anyObject },
  "get /openapi.json": { summary: "This document", gives: anyObject },
  "get /metrics": { summary: "Gives the server's figures, for Prometheus" },
  "get /v1/tasks": { summary: "Lists the tasks", gives: z.array(anyObject) },
  "post /v1/attempts": {
    summary: "Starts an attempt",
    takes: startSchema,
    gives: startedSchema,
    status: 201,
  },
  "post /v1/attempts/{id}/fork": {
    summary: "Starts a copy that is independent from here on",
    gives: startedSchema,
    status: 201,
  },
  "post /v1/attempts/{id}/grade": { summary: "Ends an attempt and grades it", gives: resultSchema },
  "get /v1/attempts/{id}/log": { summary: "Gives an attempt's record so far", gives: anyObject },
  "delete /v1/attempts/{id}": { summary: "Drops an attempt ungraded", status: 204 },
  "get /agent/{token}": { summary: "Gives the instruction and the tools", gives: briefingSchema },
  "post /agent/{token}/call": {
    summary: "Calls a tool",
    takes: callSchema,
    gives: callResultSchema,
  },
  "post /agent/{token}/mcp": {
    summary: "The same tools over MCP's streamable HTTP",
    takes: anyObject,
  },
};

function jsonContent(schema: z.ZodType | undefined): object | undefined {
  return schema && { "application/json": { schema: z.toJSONSchema(schema, { io: "input" }) } };
}

export function openApiDocument(): object {
  const paths: Record<string, object> = {};
  for (const [route, { summary, takes, gives, status = 200 }] of Object.entries(operations)) {
    const [method = "", path = ""] = route.split(" ");
    const operation = {
      summary,
      security: /^\/(v1|metrics)/.test(path) ? [{ operator: [] }] : [],
      parameters: [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
        name,
        in: "path",
        required: true,
        schema: { type: "string" },
      })),
      requestBody: takes && { required: true, content: jsonContent(takes) },
      responses: {
        [status]: { description: "Done", content: jsonContent(gives) },
        "4XX": { description: "Refused", content: jsonContent(errorSchema) },
        "5XX": { description: "Failed", content: jsonContent(errorSchema) },
      },
    };
    paths[path] = { ...paths[path], [method]: operation };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Errandry", version: VERSION },
    components: { securitySchemes: { operator: { type: "http", scheme: "bearer" } } },
    paths,
  };
}
