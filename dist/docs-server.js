#!/usr/bin/env node
import { docsServer } from "./index.js";

await docsServer();
