"""Convert a SmolLM2 checkpoint to a Q8_0 GGUF file, or a SmolLM3 checkpoint to a Q4_0 one.

llama.cpp's own converter needs PyTorch and is not in its conda-forge package.
"""

import json
import sys
from itertools import chain
from pathlib import Path

import gguf
import numpy as np

Q8_0 = gguf.GGMLQuantizationType.Q8_0
Q4_0 = gguf.GGMLQuantizationType.Q4_0

# By architecture: the pre-tokenizer, the type of the weights, and the file type that names it.
FORMATS = {
    "llama": ("smollm", Q8_0, gguf.LlamaFileType.MOSTLY_Q8_0),
    "smollm3": ("llama-bpe", Q4_0, gguf.LlamaFileType.MOSTLY_Q4_0),
}


def read_tensors(path):
    """Yield (name, float32 array) for each tensor of a bfloat16 safetensors file."""
    raw = np.memmap(path, dtype=np.uint8, mode="r")
    data_start = 8 + int.from_bytes(raw[:8].tobytes(), "little")
    header = json.loads(raw[8:data_start].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{name}: expected BF16, found {entry['dtype']}")
        begin, end = (data_start + offset for offset in entry["data_offsets"])
        # numpy has no bfloat16, which is the upper half of a float32.
        bits = np.asarray(raw[begin:end]).view("<u2").astype(np.uint32) << 16
        yield name, bits.view(np.float32).reshape(entry["shape"])


def interleave_rotary(weight, head_size):
    """The checkpoint rotates row i of a head with row i + half; llama.cpp rotates neighbours."""
    order = np.arange(head_size).reshape(2, -1).T.ravel()
    return weight.reshape(-1, head_size, weight.shape[1])[:, order].reshape(weight.shape)


def add_shape(writer, config, head_size):
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(float(config["rope_theta"]))


def add_tokenizer(writer, config, tokenizer, pre_tokenizer):
    added = tokenizer["added_tokens"]
    # SmolLM3 lists its added tokens outside the vocabulary, and its merges as pairs.
    vocab = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    merges = [merge if isinstance(merge, str) else " ".join(merge) for merge in tokenizer["model"]["merges"]]
    tokens = sorted(vocab, key=vocab.get)
    # A control token is left out of a reply, so <tool_call> must not be one.
    types = {t["content"]: gguf.TokenType.CONTROL if t["special"] else gguf.TokenType.USER_DEFINED for t in added}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types([types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    # A prompt starts with <|im_start|>, which the chat template already writes.
    writer.add_add_bos_token(False)


def convert(source, target):
    config = json.loads((source / "config.json").read_bytes())
    head_size = config["hidden_size"] // config["num_attention_heads"]
    pre_tokenizer, weight_type, file_type = FORMATS[config["model_type"]]
    writer = gguf.GGUFWriter(target, config["model_type"])
    writer.add_file_type(file_type)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    add_shape(writer, config, head_size)
    add_tokenizer(writer, config, json.loads((source / "tokenizer.json").read_bytes()), pre_tokenizer)

    # SmolLM3 has Llama's tensors.
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weight in chain.from_iterable(map(read_tensors, sorted(source.glob("*.safetensors")))):
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            weight = interleave_rotary(weight, head_size)
        gguf_name = names.get_name(name, try_suffixes=(".weight",))
        if weight.ndim == 1:
            # llama.cpp takes norm weights in float32 only.
            writer.add_tensor(gguf_name, weight)
        else:
            # The embeddings are also the output layer, which loses the most at four bits.
            kind = Q8_0 if gguf_name == "token_embd.weight" else weight_type
            writer.add_tensor(gguf_name, gguf.quantize(weight, kind), raw_dtype=kind)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: convert.py CHECKPOINT_DIR OUT.gguf")
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
