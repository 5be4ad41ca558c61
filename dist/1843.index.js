export const id = 1843;
export const ids = [1843];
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

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 4448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Up: () => (/* binding */ patchesOf),
/* harmony export */   YP: () => (/* binding */ judgesOf),
/* harmony export */   jk: () => (/* binding */ agentOf),
/* harmony export */   mE: () => (/* binding */ asksModel),
/* harmony export */   ye: () => (/* binding */ judgesFor)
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
/** The bench's judges that some tasks ask. */
function judgesFor(tasks, { judges }) {
    const asked = new Set(tasks.flatMap(judgesOf));
    return judges.filter(({ name }) => asked.has(name));
}
function patchesOf({ reference, wrong }) {
    return [reference, ...wrong].flatMap((solution) => solution?.patch ?? []);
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
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4448);
/* harmony import */ var _conform_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49792);
/* harmony import */ var _schema_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8953);
/* harmony import */ var _schema_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99247);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70831);







const SERVE_TIMEOUT_MS = 30 * 60_000;
/** Stands where a bench needs no model. Nothing is ever sent to it. */
const NO_MODEL = "no model";
const NOWHERE = '{"base-url": "http://none.invalid"}';
function readModels(bench, agent, arms) {
    const written = bench.at("models").entries();
    const stand = written.length > 0 ? undefined : _source_js__WEBPACK_IMPORTED_MODULE_5__/* .Source */ .k.of(NOWHERE, bench.location.file, _schema_model_js__WEBPACK_IMPORTED_MODULE_3__/* .modelSchema */ .h, bench.problems);
    const models = (stand ? [[NO_MODEL, stand]] : written).flatMap(([name, source]) => readModel(name, source, agent, arms) ?? []);
    // These checks tell models apart only by whether they are oneshot, so one of each kind will do.
    const kinds = [...new Map(models.map((model) => [model.agent === "oneshot", model])).values()];
    for (const [model, arm] of kinds.flatMap((one) => arms.map((other) => [one, other]))) {
        const isOneshot = (0,_bench_js__WEBPACK_IMPORTED_MODULE_6__/* .agentOf */ .jk)(model, arm) === "oneshot";
        const place = bench.at("arms", arm.name);
        if (stand && (0,_bench_js__WEBPACK_IMPORTED_MODULE_6__/* .asksModel */ .mE)(model, arm)) {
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
    const entry = source.parse(_schema_model_js__WEBPACK_IMPORTED_MODULE_3__/* .modelSchema */ .h);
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
        settings: (0,_schema_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .wireSettings */ .t)(entry.settings),
        idleTimeoutMs: entry["idle-timeout"],
        serve: entry.serve && {
            start: entry.serve.start,
            stop: entry.serve.stop,
            cwd: source.at("serve", "cwd").existingPath("folder") ?? source.folder,
            timeoutMs: entry.serve.timeout ?? SERVE_TIMEOUT_MS,
        },
        lock: (0,_conform_js__WEBPACK_IMPORTED_MODULE_2__/* .truthOf */ .D)(entry.lock ?? "") ?? entry.lock,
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

/***/ 37364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ describeProblem),
/* harmony export */   Zw: () => (/* binding */ Problems),
/* harmony export */   aU: () => (/* binding */ orThrow),
/* harmony export */   xL: () => (/* binding */ ConfigError)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69145);


/** Nobody reads more, and a file of nothing but mistakes would take long to go through. */
const MOST_PROBLEMS = 100;
class ConfigError extends _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb {
    problems;
    constructor(problems) {
        const lines = problems.map(describeProblem);
        if (lines.length >= MOST_PROBLEMS)
            lines.push(`Stopped after ${MOST_PROBLEMS} problems.`);
        super(lines.join("\n"));
        this.problems = problems;
    }
}
function describeProblem({ file, line, cause, cure }) {
    return `${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file)}:${line}: ${cause} ${cure}`;
}
/** Gathers problems, so that the user sees them all at once. */
class Problems {
    found = new Map();
    add({ file, line }, cause, cure) {
        this.found.set(`${file}:${line}:${cause}`, { file, line, cause, cure });
        if (this.found.size >= MOST_PROBLEMS)
            this.throwIfAny();
        return undefined;
    }
    get count() {
        return this.found.size;
    }
    get all() {
        return [...this.found.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    }
    throwIfAny() {
        if (this.found.size > 0)
            throw new ConfigError(this.all);
    }
}
/** Does some reading, and throws all that it finds wrong. */
function orThrow(read) {
    const problems = new Problems();
    const result = read(problems);
    problems.throwIfAny();
    return result;
}


/***/ }),

/***/ 33243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   SW: () => (/* binding */ reportUnset),
/* harmony export */   V2: () => (/* binding */ substitute),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   un: () => (/* binding */ WORKSPACE),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* unused harmony export parseEnv */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18889);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(dotenv__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72368);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69145);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25794);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37364);







/** Filled in for each trial, long after the others. */
const WORKSPACE = "${WORKSPACE}";
/** A default may hold variables, and so braces, up to three deep. */
const DEFAULT = [1, 2, 3].reduce((inner) => `[^{}]*(?:\\{${inner}\\}[^{}]*)*`, "[^{}]*");
/** Editors write `${env:VAR}` in their MCP files, and `${input:ID}` for what they ask the user. */
const REFERENCE = new RegExp(`\\$\\{(?:env:)?([A-Za-z_]\\w*|input:[\\w.-]+)(?::-(${DEFAULT}))?\\}`, "g");
/** Those given, over the environment, over the `.env` in a folder. An empty variable is unset, as a missing GitHub secret is. */
function readVariables(folder, given) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, ".env");
    const text = (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(file) === "file" && (0,_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .orThrow */ .aU)((problems) => (0,_input_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(file, problems, _input_js__WEBPACK_IMPORTED_MODULE_4__/* .LARGEST_TEXT_MB */ .TM));
    const saved = text ? parseEnv(text) : {};
    const entries = [saved, process.env, given].flatMap((variables) => Object.entries(variables));
    return Object.fromEntries(entries.filter(([, value]) => value));
}
/** As in a shell, a `#` within a word is no comment. dotenv would cut a password there, so it sees a NUL instead. */
function parseEnv(text) {
    const guarded = text
        .replace(/^[^=#\n]*=[ \t]*[^\s"'`#]\S*/gm, (start) => start.replaceAll("#", "\0"))
        // dotenv takes quadratic time over a stretch of blanks.
        .replace(/\s{100,}/g, (blanks) => (blanks.includes("\n") ? "\n" : " "));
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .mapValues */ .LG)((0,dotenv__WEBPACK_IMPORTED_MODULE_1__.parse)(guarded), (value) => value.replaceAll("\0", "#"));
}
/** Replaces each `${VAR}` and `${VAR:-default}` in the strings of a JSON value. */
function substitute(value, replace, path = []) {
    if (typeof value === "string") {
        return value.replace(REFERENCE, (written, name, fallback) => {
            const filled = replace({ name, fallback, written, path });
            return filled === fallback ? substitute(filled, replace, path) : filled;
        });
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
        const [place, found] = [source.at(...path), variables[name]];
        if (name.startsWith("input:")) {
            place.complain(`Only an editor can ask for ${written}.`, "Use a variable, such as ${DOCS_KEY}.");
            return written;
        }
        if (found === undefined)
            return fallback ?? reportUnset(name, place) ?? written;
        if (namesIn(found).some((inner) => inner !== "WORKSPACE"))
            place.complain(`The variable ${name} holds another, which is not expanded.`, "Give it its whole value.");
        return found;
    });
}
/** The variables that a text names, those in its defaults included. */
function namesIn(text) {
    return [...text.matchAll(REFERENCE)].flatMap(([, name = "", fallback = ""]) => [
        name,
        ...namesIn(fallback),
    ]);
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
    (0,_console_js__WEBPACK_IMPORTED_MODULE_9__/* .printResult */ .RS)(secrets.redact((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .drawForTerminal */ .K)(blocks)));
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
    const [file, fixture, hidden, reference] = [
        task.file,
        task.fixture,
        task.hidden,
        task.reference?.patch,
    ].map((path) => path && (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .shownPath */ .pS)(path));
    const gates = task.gates.map(({ kind, options }) => ({ [kind]: options }));
    const timeout = (0,_system_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(limits.timeoutMs);
    return {
        name: id,
        summary: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_8__/* .oneLine */ .TN)(prompt, 80),
        detail: {
            file,
            system,
            prompt,
            fixture,
            ref: task.ref?.name,
            requires: task.requires,
            setup,
            hidden,
            reference: reference ?? task.reference?.answer,
            gates,
            quality,
            grade,
            timeout,
        },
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
    asInJson = [];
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
        this.asInJson = this.spellings.map((spelling) => JSON.stringify(spelling).slice(1, -1));
    }
    /** Adds the values whose names mark them as secrets. */
    addNamed(values) {
        for (const [name, value] of Object.entries(values)) {
            if (isSecretName(name))
                this.add(value?.replace(/^(bearer|basic|token) /i, ""));
        }
    }
    /** A registry's or a proxy's address can hold a password too, and a failing setup would print it. */
    addFromEnvironment(variables) {
        this.addNamed(variables);
        for (const value of Object.values(variables))
            this.addFromUrl(value ?? "");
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
    /** Redacts every string in a JSON value. Most hold no secret, and are given back as they are. */
    redactAll(value) {
        return this.spellings.length > 0 && this.isIn(value) ? this.redactWithin(value) : value;
    }
    isIn(value) {
        const json = JSON.stringify(value) ?? "";
        return this.asInJson.some((spelling) => json.includes(spelling));
    }
    redactWithin(value) {
        if (typeof value === "string")
            return this.redact(value);
        if (Array.isArray(value))
            return value.map((item) => this.redactWithin(item));
        if (!(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([k, v]) => [this.redact(k), this.redactWithin(v)]));
    }
}


/***/ }),

/***/ 36765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ }),

/***/ 80056:
/***/ ((module) => {

module.exports = /*#__PURE__*/JSON.parse('{"name":"dotenv","version":"16.6.1","description":"Loads environment variables from .env file","main":"lib/main.js","types":"lib/main.d.ts","exports":{".":{"types":"./lib/main.d.ts","require":"./lib/main.js","default":"./lib/main.js"},"./config":"./config.js","./config.js":"./config.js","./lib/env-options":"./lib/env-options.js","./lib/env-options.js":"./lib/env-options.js","./lib/cli-options":"./lib/cli-options.js","./lib/cli-options.js":"./lib/cli-options.js","./package.json":"./package.json"},"scripts":{"dts-check":"tsc --project tests/types/tsconfig.json","lint":"standard","pretest":"npm run lint && npm run dts-check","test":"tap run --allow-empty-coverage --disable-coverage --timeout=60000","test:coverage":"tap run --show-full-coverage --timeout=60000 --coverage-report=text --coverage-report=lcov","prerelease":"npm test","release":"standard-version"},"repository":{"type":"git","url":"git://github.com/motdotla/dotenv.git"},"homepage":"https://github.com/motdotla/dotenv#readme","funding":"https://dotenvx.com","keywords":["dotenv","env",".env","environment","variables","config","settings"],"readmeFilename":"README.md","license":"BSD-2-Clause","devDependencies":{"@types/node":"^18.11.3","decache":"^4.6.2","sinon":"^14.0.1","standard":"^17.0.0","standard-version":"^9.5.0","tap":"^19.2.0","typescript":"^4.8.4"},"engines":{"node":">=12"},"browser":{"fs":false}}');

/***/ })

};
