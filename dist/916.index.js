export const id = 916;
export const ids = [916];
export const modules = {

/***/ 18889:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

const fs = __webpack_require__(79896)
const path = __webpack_require__(16928)
const os = __webpack_require__(70857)
const crypto = __webpack_require__(76982)
const packageJson = __webpack_require__(80056)

const version = packageJson.version

const LINE = /(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg

// Parse src into an Object
function parse (src) {
  const obj = {}

  // Convert buffer to string
  let lines = src.toString()

  // Convert line breaks to same format
  lines = lines.replace(/\r\n?/mg, '\n')

  let match
  while ((match = LINE.exec(lines)) != null) {
    const key = match[1]

    // Default undefined or null to empty string
    let value = (match[2] || '')

    // Remove whitespace
    value = value.trim()

    // Check if double quoted
    const maybeQuote = value[0]

    // Remove surrounding quotes
    value = value.replace(/^(['"`])([\s\S]*)\1$/mg, '$2')

    // Expand newlines if double quoted
    if (maybeQuote === '"') {
      value = value.replace(/\\n/g, '\n')
      value = value.replace(/\\r/g, '\r')
    }

    // Add to object
    obj[key] = value
  }

  return obj
}

function _parseVault (options) {
  options = options || {}

  const vaultPath = _vaultPath(options)
  options.path = vaultPath // parse .env.vault
  const result = DotenvModule.configDotenv(options)
  if (!result.parsed) {
    const err = new Error(`MISSING_DATA: Cannot parse ${vaultPath} for an unknown reason`)
    err.code = 'MISSING_DATA'
    throw err
  }

  // handle scenario for comma separated keys - for use with key rotation
  // example: DOTENV_KEY="dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=prod,dotenv://:key_7890@dotenvx.com/vault/.env.vault?environment=prod"
  const keys = _dotenvKey(options).split(',')
  const length = keys.length

  let decrypted
  for (let i = 0; i < length; i++) {
    try {
      // Get full key
      const key = keys[i].trim()

      // Get instructions for decrypt
      const attrs = _instructions(result, key)

      // Decrypt
      decrypted = DotenvModule.decrypt(attrs.ciphertext, attrs.key)

      break
    } catch (error) {
      // last key
      if (i + 1 >= length) {
        throw error
      }
      // try next key
    }
  }

  // Parse decrypted .env string
  return DotenvModule.parse(decrypted)
}

function _warn (message) {
  console.log(`[dotenv@${version}][WARN] ${message}`)
}

function _debug (message) {
  console.log(`[dotenv@${version}][DEBUG] ${message}`)
}

function _log (message) {
  console.log(`[dotenv@${version}] ${message}`)
}

function _dotenvKey (options) {
  // prioritize developer directly setting options.DOTENV_KEY
  if (options && options.DOTENV_KEY && options.DOTENV_KEY.length > 0) {
    return options.DOTENV_KEY
  }

  // secondary infra already contains a DOTENV_KEY environment variable
  if (process.env.DOTENV_KEY && process.env.DOTENV_KEY.length > 0) {
    return process.env.DOTENV_KEY
  }

  // fallback to empty string
  return ''
}

function _instructions (result, dotenvKey) {
  // Parse DOTENV_KEY. Format is a URI
  let uri
  try {
    uri = new URL(dotenvKey)
  } catch (error) {
    if (error.code === 'ERR_INVALID_URL') {
      const err = new Error('INVALID_DOTENV_KEY: Wrong format. Must be in valid uri format like dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=development')
      err.code = 'INVALID_DOTENV_KEY'
      throw err
    }

    throw error
  }

  // Get decrypt key
  const key = uri.password
  if (!key) {
    const err = new Error('INVALID_DOTENV_KEY: Missing key part')
    err.code = 'INVALID_DOTENV_KEY'
    throw err
  }

  // Get environment
  const environment = uri.searchParams.get('environment')
  if (!environment) {
    const err = new Error('INVALID_DOTENV_KEY: Missing environment part')
    err.code = 'INVALID_DOTENV_KEY'
    throw err
  }

  // Get ciphertext payload
  const environmentKey = `DOTENV_VAULT_${environment.toUpperCase()}`
  const ciphertext = result.parsed[environmentKey] // DOTENV_VAULT_PRODUCTION
  if (!ciphertext) {
    const err = new Error(`NOT_FOUND_DOTENV_ENVIRONMENT: Cannot locate environment ${environmentKey} in your .env.vault file.`)
    err.code = 'NOT_FOUND_DOTENV_ENVIRONMENT'
    throw err
  }

  return { ciphertext, key }
}

function _vaultPath (options) {
  let possibleVaultPath = null

  if (options && options.path && options.path.length > 0) {
    if (Array.isArray(options.path)) {
      for (const filepath of options.path) {
        if (fs.existsSync(filepath)) {
          possibleVaultPath = filepath.endsWith('.vault') ? filepath : `${filepath}.vault`
        }
      }
    } else {
      possibleVaultPath = options.path.endsWith('.vault') ? options.path : `${options.path}.vault`
    }
  } else {
    possibleVaultPath = path.resolve(process.cwd(), '.env.vault')
  }

  if (fs.existsSync(possibleVaultPath)) {
    return possibleVaultPath
  }

  return null
}

function _resolveHome (envPath) {
  return envPath[0] === '~' ? path.join(os.homedir(), envPath.slice(1)) : envPath
}

function _configVault (options) {
  const debug = Boolean(options && options.debug)
  const quiet = options && 'quiet' in options ? options.quiet : true

  if (debug || !quiet) {
    _log('Loading env from encrypted .env.vault')
  }

  const parsed = DotenvModule._parseVault(options)

  let processEnv = process.env
  if (options && options.processEnv != null) {
    processEnv = options.processEnv
  }

  DotenvModule.populate(processEnv, parsed, options)

  return { parsed }
}

function configDotenv (options) {
  const dotenvPath = path.resolve(process.cwd(), '.env')
  let encoding = 'utf8'
  const debug = Boolean(options && options.debug)
  const quiet = options && 'quiet' in options ? options.quiet : true

  if (options && options.encoding) {
    encoding = options.encoding
  } else {
    if (debug) {
      _debug('No encoding is specified. UTF-8 is used by default')
    }
  }

  let optionPaths = [dotenvPath] // default, look for .env
  if (options && options.path) {
    if (!Array.isArray(options.path)) {
      optionPaths = [_resolveHome(options.path)]
    } else {
      optionPaths = [] // reset default
      for (const filepath of options.path) {
        optionPaths.push(_resolveHome(filepath))
      }
    }
  }

  // Build the parsed data in a temporary object (because we need to return it).  Once we have the final
  // parsed data, we will combine it with process.env (or options.processEnv if provided).
  let lastError
  const parsedAll = {}
  for (const path of optionPaths) {
    try {
      // Specifying an encoding returns a string instead of a buffer
      const parsed = DotenvModule.parse(fs.readFileSync(path, { encoding }))

      DotenvModule.populate(parsedAll, parsed, options)
    } catch (e) {
      if (debug) {
        _debug(`Failed to load ${path} ${e.message}`)
      }
      lastError = e
    }
  }

  let processEnv = process.env
  if (options && options.processEnv != null) {
    processEnv = options.processEnv
  }

  DotenvModule.populate(processEnv, parsedAll, options)

  if (debug || !quiet) {
    const keysCount = Object.keys(parsedAll).length
    const shortPaths = []
    for (const filePath of optionPaths) {
      try {
        const relative = path.relative(process.cwd(), filePath)
        shortPaths.push(relative)
      } catch (e) {
        if (debug) {
          _debug(`Failed to load ${filePath} ${e.message}`)
        }
        lastError = e
      }
    }

    _log(`injecting env (${keysCount}) from ${shortPaths.join(',')}`)
  }

  if (lastError) {
    return { parsed: parsedAll, error: lastError }
  } else {
    return { parsed: parsedAll }
  }
}

// Populates process.env from .env file
function config (options) {
  // fallback to original dotenv if DOTENV_KEY is not set
  if (_dotenvKey(options).length === 0) {
    return DotenvModule.configDotenv(options)
  }

  const vaultPath = _vaultPath(options)

  // dotenvKey exists but .env.vault file does not exist
  if (!vaultPath) {
    _warn(`You set DOTENV_KEY but you are missing a .env.vault file at ${vaultPath}. Did you forget to build it?`)

    return DotenvModule.configDotenv(options)
  }

  return DotenvModule._configVault(options)
}

function decrypt (encrypted, keyStr) {
  const key = Buffer.from(keyStr.slice(-64), 'hex')
  let ciphertext = Buffer.from(encrypted, 'base64')

  const nonce = ciphertext.subarray(0, 12)
  const authTag = ciphertext.subarray(-16)
  ciphertext = ciphertext.subarray(12, -16)

  try {
    const aesgcm = crypto.createDecipheriv('aes-256-gcm', key, nonce)
    aesgcm.setAuthTag(authTag)
    return `${aesgcm.update(ciphertext)}${aesgcm.final()}`
  } catch (error) {
    const isRange = error instanceof RangeError
    const invalidKeyLength = error.message === 'Invalid key length'
    const decryptionFailed = error.message === 'Unsupported state or unable to authenticate data'

    if (isRange || invalidKeyLength) {
      const err = new Error('INVALID_DOTENV_KEY: It must be 64 characters long (or more)')
      err.code = 'INVALID_DOTENV_KEY'
      throw err
    } else if (decryptionFailed) {
      const err = new Error('DECRYPTION_FAILED: Please check your DOTENV_KEY')
      err.code = 'DECRYPTION_FAILED'
      throw err
    } else {
      throw error
    }
  }
}

// Populate process.env with parsed values
function populate (processEnv, parsed, options = {}) {
  const debug = Boolean(options && options.debug)
  const override = Boolean(options && options.override)

  if (typeof parsed !== 'object') {
    const err = new Error('OBJECT_REQUIRED: Please check the processEnv argument being passed to populate')
    err.code = 'OBJECT_REQUIRED'
    throw err
  }

  // Set process.env
  for (const key of Object.keys(parsed)) {
    if (Object.prototype.hasOwnProperty.call(processEnv, key)) {
      if (override === true) {
        processEnv[key] = parsed[key]
      }

      if (debug) {
        if (override === true) {
          _debug(`"${key}" is already defined and WAS overwritten`)
        } else {
          _debug(`"${key}" is already defined and was NOT overwritten`)
        }
      }
    } else {
      processEnv[key] = parsed[key]
    }
  }
}

const DotenvModule = {
  configDotenv,
  _configVault,
  _parseVault,
  config,
  decrypt,
  parse,
  populate
}

module.exports.configDotenv = DotenvModule.configDotenv
module.exports._configVault = DotenvModule._configVault
module.exports._parseVault = DotenvModule._parseVault
module.exports.config = DotenvModule.config
module.exports.decrypt = DotenvModule.decrypt
module.exports.parse = DotenvModule.parse
module.exports.populate = DotenvModule.populate

module.exports = DotenvModule


/***/ }),

/***/ 4448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YP: () => (/* binding */ judgesOf),
/* harmony export */   jk: () => (/* binding */ agentOf),
/* harmony export */   mE: () => (/* binding */ asksModel)
/* harmony export */ });
function agentOf(model, arm) {
    return arm.agent ?? model.agent;
}
/** Under `oneshot`, an arm with a server answers from that server alone. */
function asksModel(model, arm) {
    return agentOf(model, arm) !== "oneshot" || arm.servers.length === 0;
}
function judgesOf(task) {
    return task.gates.flatMap((gate) => (gate.kind === "judge" ? gate.options.judges : []));
}


/***/ }),

/***/ 45330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ readModels),
/* harmony export */   Xf: () => (/* binding */ readJudges),
/* harmony export */   i6: () => (/* binding */ NO_MODEL),
/* harmony export */   ko: () => (/* binding */ readModel)
/* harmony export */ });
/* harmony import */ var _models_providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11608);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7119);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4448);
/* harmony import */ var _schema_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8953);
/* harmony import */ var _schema_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99247);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76393);






const SERVE_TIMEOUT_MS = 30 * 60_000;
/** Stands where a bench needs no model. Nothing is ever sent to it. */
const NO_MODEL = "no model";
const NOWHERE = '{"base-url": "http://none.invalid"}';
function readModels(bench, agent, arms) {
    const written = bench.at("models").entries();
    const stand = written.length > 0 ? undefined : _source_js__WEBPACK_IMPORTED_MODULE_4__/* .Source */ .k.of(NOWHERE, bench.location.file, _schema_model_js__WEBPACK_IMPORTED_MODULE_2__/* .modelSchema */ .h, bench.problems);
    const models = (stand ? [[NO_MODEL, stand]] : written).flatMap(([name, source]) => readModel(name, source, agent, arms) ?? []);
    for (const [model, arm] of models.flatMap((one) => arms.map((other) => [one, other]))) {
        const isOneshot = (0,_bench_js__WEBPACK_IMPORTED_MODULE_5__/* .agentOf */ .jk)(model, arm) === "oneshot";
        const place = bench.at("arms", arm.name);
        if (stand && (0,_bench_js__WEBPACK_IMPORTED_MODULE_5__/* .asksModel */ .mE)(model, arm)) {
            bench
                .at("models")
                .complain('"models" is missing.', "Add one, such as qwen: {base-url: http://127.0.0.1:8000/v1, model: NAME}.");
        }
        if (arm.oneshot && !isOneshot)
            place.complain('"oneshot" is for "agent: oneshot".', "Set that agent, or remove the key.");
        if (isOneshot && arm.servers.length !== (arm.oneshot ? 1 : 0)) {
            place.complain("A oneshot arm is one server and one call, or neither.", 'Give it one server under "mcp", and "oneshot".');
        }
    }
    return models;
}
function readJudges(judges) {
    return judges.entries().flatMap(([name, source]) => {
        if (source.at("serve").value)
            source
                .at("serve")
                .complain("A judge is needed all along, so it cannot be served in turn.", "Start it yourself.");
        return readModel(name, source) ?? [];
    });
}
function readModel(name, source, benchAgent = "builtin", arms = []) {
    const entry = source.parse(_schema_model_js__WEBPACK_IMPORTED_MODULE_2__/* .modelSchema */ .h);
    if (!entry)
        return undefined;
    const agent = entry.agent ?? benchAgent;
    const known = _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDER_NAMES */ .xd.find((candidate) => candidate === entry.provider);
    const opencodeProvider = known ? undefined : entry.provider;
    // The opencode config is looked at only when the model runs, since other machines may not have it.
    if (opencodeProvider && ![agent, ...arms.map((arm) => arm.agent)].includes("opencode")) {
        source
            .at("provider")
            .complain(`"provider" cannot be "${opencodeProvider}".`, (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(opencodeProvider, _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDER_NAMES */ .xd));
    }
    const provider = known && _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[known];
    const usualUrl = provider?.baseUrlEnv
        ? `\${${provider.baseUrlEnv}:-${provider.baseUrl}}`
        : provider?.baseUrl;
    return {
        name,
        provider: known,
        opencodeProvider,
        agent,
        context: entry.context,
        baseUrl: entry["base-url"] ?? usualUrl ?? "",
        id: entry.model ?? name,
        apiKeyEnv: entry["api-key-env"] ?? provider?.apiKeyEnv,
        settings: (0,_schema_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .wireSettings */ .t)(entry.settings),
        idleTimeoutMs: entry["idle-timeout"],
        serve: entry.serve && {
            start: entry.serve.start,
            stop: entry.serve.stop,
            cwd: source.at("serve", "cwd").existingPath("folder") ?? source.folder,
            timeoutMs: entry.serve.timeout ?? SERVE_TIMEOUT_MS,
        },
        lock: /^(true|false)$/i.test(entry.lock ?? "") ? /true/i.test(entry.lock ?? "") : entry.lock,
        price: entry.price && priceFrom(entry.price),
        runsOn: entry["runs-on"],
        source,
    };
}
function priceFrom(written) {
    const { input = 0, output = 0, "cached-input": cachedInput = input, "cache-write": cacheWrite = input, } = written;
    const gpuHour = written["gpu-hour"];
    return gpuHour === undefined ? { input, cachedInput, cacheWrite, output } : { gpuHour };
}


/***/ }),

/***/ 33243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   SW: () => (/* binding */ reportUnset),
/* harmony export */   V2: () => (/* binding */ substitute),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   un: () => (/* binding */ WORKSPACE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18889);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(dotenv__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69145);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);




/** Filled in for each trial, long after the others. */
const WORKSPACE = "${WORKSPACE}";
const REFERENCE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
/** Those given, over the environment, over the `.env` in a folder. An empty variable is unset, as a missing GitHub secret is. */
function readVariables(folder, given) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, ".env");
    const saved = (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(file) === "file" ? (0,dotenv__WEBPACK_IMPORTED_MODULE_1__.parse)((0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file)) : {};
    const entries = [saved, process.env, given].flatMap((variables) => Object.entries(variables));
    return Object.fromEntries(entries.filter(([, value]) => value));
}
/** Replaces each `${VAR}` and `${VAR:-default}` in the strings of a JSON value. */
function substitute(value, replace, path = []) {
    if (typeof value === "string") {
        return value.replace(REFERENCE, (written, name, fallback) => replace({ name, fallback, written, path }));
    }
    if (Array.isArray(value))
        return value.map((item, index) => substitute(item, replace, [...path, index]));
    if (!(0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value))
        return value;
    const entries = Object.entries(value).map(([key, item]) => [
        key,
        substitute(item, replace, [...path, key]),
    ]);
    return Object.fromEntries(entries);
}
/** Expands all but `${WORKSPACE}`, and reports each unset variable on its own line. */
function expand(value, variables, source) {
    return substitute(value, ({ name, fallback, written, path }) => {
        if (name === "WORKSPACE")
            return WORKSPACE;
        return variables[name] ?? fallback ?? reportUnset(name, source.at(...path)) ?? written;
    });
}
function reportUnset(name, source) {
    return source.complain(`The variable ${name} is not set.`, "Export it, or add it to the .env beside the bench.");
}


/***/ }),

/***/ 97916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listCommand: () => (/* binding */ listCommand)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _bench_models_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45330);
/* harmony import */ var _bench_variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33243);
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(83578);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87496);
/* harmony import */ var _system_duration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52261);
/* harmony import */ var _system_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23597);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69145);
/* harmony import */ var _system_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91376);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36290);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81783);











const KINDS = {
    models: (bench) => [
        ...bench.models.filter(({ name }) => name !== _bench_models_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_MODEL */ .i6).map(modelItem),
        ...bench.judges.map(modelItem).map((item) => ({ ...item, summary: `${item.summary} (a judge)` })),
    ],
    arms: (bench) => bench.arms.map((arm) => armItem(arm, bench)),
    tasks: (bench) => bench.tasks.map(taskItem),
};
/** Variables stay as they are written, so that listing needs none of them and shows none. */
function listCommand(bench, only, id) {
    const secrets = new _system_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .Secrets */ .Sb();
    for (const { baseUrl } of [...bench.models, ...bench.judges])
        secrets.addFromUrl(baseUrl);
    for (const { entry } of bench.arms.flatMap((arm) => arm.servers))
        secrets.addFromServer((0,_bench_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .substitute */ .V2)(entry, () => ""));
    const kinds = only ? [only] : Object.keys(KINDS);
    const blocks = kinds.flatMap((kind) => {
        const items = KINDS[kind](bench);
        if (id === undefined) {
            return [
                (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_10__/* .tableOf */ .c)(items, [
                    { title: kind.toUpperCase(), align: "left", cell: (item) => item.name },
                    { title: "", align: "left", cell: (item) => item.summary },
                ]),
            ];
        }
        const names = (0,_system_names_js__WEBPACK_IMPORTED_MODULE_5__/* .pickNames */ .Y)(kind.slice(0, -1), items.map((item) => item.name), id);
        const details = items.filter((item) => names.includes(item.name));
        return details.map(({ name, detail }) => ({
            kind: "code",
            text: (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ [name]: secrets.redactAll(detail) }).trimEnd(),
        }));
    });
    (0,_console_js__WEBPACK_IMPORTED_MODULE_9__/* .printResult */ .R)(secrets.redact((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .drawForTerminal */ .K)(blocks)));
    return 0;
}
function modelItem({ name, id, baseUrl, provider, opencodeProvider, source }) {
    return {
        name,
        summary: provider === "simulated" ? "simulated" : `${id} at ${baseUrl || opencodeProvider}`,
        detail: Object(source.value),
    };
}
function armItem(arm, bench) {
    const changes = [
        ...(arm.agent ? [`agent ${typeof arm.agent === "string" ? arm.agent : arm.agent.command}`] : []),
        ...(arm.ref ? [`${arm.ref.of} as ${arm.ref.name} has it`] : []),
        ...arm.servers.map(({ name }) => `server ${name}`),
        ...arm.skills.map(({ name }) => `skill ${name}`),
        ...arm.instructions.map(({ name }) => `instructions ${name}`),
        ...Object.entries(arm.settings).map(([name, value]) => `${name} ${JSON.stringify(value)}`),
    ];
    return {
        name: arm.name,
        summary: (changes.join(", ") || "nothing added") + (arm === bench.baseline ? " (the baseline)" : ""),
        detail: {
            mcp: Object.fromEntries(arm.servers.map(({ name, source }) => [name, source.value])),
            instructions: arm.instructions.map(({ text }) => text),
            skills: Object.fromEntries(arm.skills.map(({ name, description }) => [name, description])),
            settings: arm.settings,
        },
    };
}
function taskItem(task) {
    const { id, system, prompt, setup, grade, quality, limits } = task;
    const [file, fixture, hidden, reference] = [task.file, task.fixture, task.hidden, task.reference].map((path) => path && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .shownPath */ .pS)(path));
    const gates = task.gates.map(({ kind, options }) => ({ [kind]: options }));
    const timeout = (0,_system_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(limits.timeoutMs);
    return {
        name: id,
        summary: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_8__/* .oneLine */ .TN)(prompt, 80),
        detail: { file, system, prompt, fixture, setup, hidden, reference, gates, quality, grade, timeout },
    };
}


/***/ }),

/***/ 83578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ tableOf)
/* harmony export */ });
function tableOf(rows, columns) {
    const shown = columns.filter((column) => rows.some((row) => column.cell(row) !== undefined));
    return {
        kind: "table",
        columns: shown.map(({ title, align }) => ({ title, align: align ?? "right" })),
        rows: rows.map((row) => shown.map((column) => column.cell(row) ?? "–")),
    };
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ drawForTerminal)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/gu;
function drawForTerminal(blocks) {
    return `${blocks.map(draw).join("\n\n")}\n`;
}
function draw(block) {
    switch (block.kind) {
        case "heading":
            return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(block.text);
        case "paragraph":
            return wrap((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${block.lead ?? ""} ${block.text}`), "");
        case "list":
            return block.items.map((item) => `- ${wrap((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(item), "  ")}`).join("\n");
        case "code":
            return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(block.text).replace(/^(?=.)/gm, "  ");
        case "table":
            return drawTable(block);
        case "details":
            return `${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(block.title)}\n${block.blocks.map(draw).join("\n\n")}`;
    }
}
/** A terminal would break lines inside words. Anything else gets whole lines, which are easier to search. */
function wrap(text, indent) {
    const width = Math.min(process.stdout.columns || Number.POSITIVE_INFINITY, text.length + 9) - indent.length;
    return text.replace(new RegExp(`(.{1,${Math.max(20, width - 1)}})( |$)`, "g"), `$1\n${indent}`).trimEnd();
}
function drawTable({ columns, rows }) {
    const lines = [columns.map((column) => column.title), ...rows].map((row) => row.map((cell) => (0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cell)));
    const widths = columns.map((_, index) => lines.reduce((most, row) => Math.max(most, widthOf(row[index] ?? "")), 0));
    const pad = (cell, index) => {
        const gap = " ".repeat((widths[index] ?? 0) - widthOf(cell));
        return columns[index]?.align === "left" ? cell + gap : gap + cell;
    };
    return lines.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
}
function widthOf(text) {
    return /^[ -~]*$/.test(text) ? text.length : [...text.replace(/\p{M}/gu, "").replace(WIDE, "  ")].length;
}


/***/ }),

/***/ 23597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ matchesName),
/* harmony export */   Y: () => (/* binding */ pickNames)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7119);


/** `*` stands for any text, slashes included, and `?` for one character. */
function matchesName(name, pattern) {
    const source = pattern.replace(/[^\w\s]/g, (sign) => ({ "*": ".*", "?": "." })[sign] ?? `\\${sign}`);
    return new RegExp(`^${source}$`, "s").test(name);
}
/** The names that a filter of comma-separated names or globs picks. Each part must pick one. */
function pickNames(kind, names, filter) {
    if (filter === undefined)
        return [...names];
    const patterns = names.includes(filter)
        ? [filter]
        : filter.split(/\s*,\s*/).filter((part, i) => part || i === 0);
    for (const pattern of patterns) {
        if (names.some((name) => matchesName(name, pattern)))
            continue;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`No ${kind} matches "${pattern}". ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(pattern, names)}`);
    }
    return names.filter((name) => patterns.some((pattern) => matchesName(name, pattern)));
}


/***/ }),

/***/ 91376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

const REDACTED = "[redacted]";
/** Shorter values are placeholders such as "EMPTY" or "ollama", and removing them would maul ordinary text. */
const SHORTEST_SECRET = 8;
const SECRET_NAME = /(key|token|secret|password|passwd|credentials?|authorization|cookie|(^|[-_])(pat|auth|pass))$/i;
function isSecretName(name) {
    return SECRET_NAME.test(name);
}
/** The secret values that this run knows, and their removal from whatever it stores or prints. */
class Secrets {
    onAdd;
    known = new Set();
    spellings = [];
    constructor(onAdd = () => { }) {
        this.onAdd = onAdd;
    }
    add(value) {
        const secret = value?.trim() ?? "";
        if (secret.length < SHORTEST_SECRET || this.known.has(secret))
            return;
        this.known.add(secret);
        this.onAdd(secret);
        const base64 = Buffer.from(secret).toString("base64").replace(/=+$/, "");
        const spellings = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), base64];
        // Longest first, so that a secret that holds another goes whole.
        this.spellings = [...new Set([...this.spellings, ...spellings])].sort((a, b) => b.length - a.length);
    }
    /** Adds the values whose names mark them as secrets. */
    addNamed(values) {
        for (const [name, value] of Object.entries(values)) {
            if (isSecretName(name))
                this.add(value?.replace(/^(bearer|basic|token) /i, ""));
        }
    }
    /** Adds the password and any key that a URL carries. */
    addFromUrl(address) {
        if (!URL.canParse(address))
            return;
        const url = new URL(address);
        this.add(url.password);
        this.addNamed(Object.fromEntries(url.searchParams));
    }
    /** Adds the keys in an MCP server's entry: in variables, headers, addresses, `--api-key=X` and `--api-key X`. */
    addFromServer({ env = {}, headers, url = "", args = [] }) {
        const flags = args.flatMap((arg, index) => {
            const [, name, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/.exec(arg) ?? [];
            return name ? [[name, value]] : [];
        });
        for (const values of [env, headers ?? {}, Object.fromEntries(flags)])
            this.addNamed(values);
        for (const value of [url, ...args, ...Object.values(env)]) {
            const [, name = "", header] = /([\w-]+)[:=] ?(\S.*)$/.exec(value) ?? [];
            this.addNamed({ [name]: header });
            this.addFromUrl(value);
        }
    }
    redact(text) {
        return this.spellings.reduce((rest, spelling) => rest.replaceAll(spelling, REDACTED), text);
    }
    /** Redacts every string in a JSON value. */
    redactAll(value) {
        if (typeof value === "string")
            return this.redact(value);
        if (Array.isArray(value))
            return value.map((item) => this.redactAll(item));
        if (!(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([k, v]) => [this.redact(k), this.redactAll(v)]));
    }
}


/***/ }),

/***/ 80056:
/***/ ((module) => {

module.exports = /*#__PURE__*/JSON.parse('{"name":"dotenv","version":"16.6.1","description":"Loads environment variables from .env file","main":"lib/main.js","types":"lib/main.d.ts","exports":{".":{"types":"./lib/main.d.ts","require":"./lib/main.js","default":"./lib/main.js"},"./config":"./config.js","./config.js":"./config.js","./lib/env-options":"./lib/env-options.js","./lib/env-options.js":"./lib/env-options.js","./lib/cli-options":"./lib/cli-options.js","./lib/cli-options.js":"./lib/cli-options.js","./package.json":"./package.json"},"scripts":{"dts-check":"tsc --project tests/types/tsconfig.json","lint":"standard","pretest":"npm run lint && npm run dts-check","test":"tap run --allow-empty-coverage --disable-coverage --timeout=60000","test:coverage":"tap run --show-full-coverage --timeout=60000 --coverage-report=text --coverage-report=lcov","prerelease":"npm test","release":"standard-version"},"repository":{"type":"git","url":"git://github.com/motdotla/dotenv.git"},"homepage":"https://github.com/motdotla/dotenv#readme","funding":"https://dotenvx.com","keywords":["dotenv","env",".env","environment","variables","config","settings"],"readmeFilename":"README.md","license":"BSD-2-Clause","devDependencies":{"@types/node":"^18.11.3","decache":"^4.6.2","sinon":"^14.0.1","standard":"^17.0.0","standard-version":"^9.5.0","tap":"^19.2.0","typescript":"^4.8.4"},"engines":{"node":">=12"},"browser":{"fs":false}}');

/***/ })

};
