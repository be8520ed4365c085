#!/usr/bin/env node
// `errandry call` and nothing else, bundled for the agent's container in an export.
import { Command } from "commander";
import { messageOf } from "../engine/errors.ts";
import { call } from "./commands/call.ts";

new Command("errandry")
  .addCommand(call)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(`error: ${messageOf(error)}`);
    process.exitCode = 2;
  });
