#!/usr/bin/env bash
# Installs a real model server for the interop suite, unless it is there already:
#   .tools/llama/bin/llama-server   llama.cpp, from conda-forge
#   .tools/model.gguf               SmolLM2-135M-Instruct (Apache-2.0), converted from its publisher's weights
# It needs micromamba, curl, and Python 3.10 or later with pip.
set -euo pipefail

llama=9222
model=HuggingFaceTB/SmolLM2-135M-Instruct
weights_sha256=5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c

tools=$(cd "$(dirname "$0")/.." && pwd)/.tools
mkdir -p "$tools"

need() {
  command -v "$1" >/dev/null || { echo "scripts/model.sh needs $1: install it and run this again" >&2; exit 1; }
}

# The stamp is written last, so an interrupted install starts again.
if [[ ! -f $tools/llama/.installed-$llama ]]; then
  need micromamba
  rm -rf "$tools/llama"
  micromamba create --yes --quiet --prefix "$tools/llama" --override-channels --channel conda-forge "llama.cpp=$llama=cpu*"
  touch "$tools/llama/.installed-$llama"
fi

[[ -f $tools/model.gguf ]] && exit 0

need curl
need python3
scratch=$(mktemp -d "$tools/model.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
for file in config.json tokenizer.json tokenizer_config.json model.safetensors; do
  curl --fail --silent --show-error --location --retry 3 --max-time 900 --output "$file" \
    "https://huggingface.co/$model/resolve/main/$file"
done
python3 -m pip install --quiet --root-user-action ignore --no-deps --no-compile --target lib \
  gguf==0.19.0 numpy==2.2.6 pyyaml==6.0.3

# llama.cpp's own converter needs PyTorch and Transformers, which are many times the size of this model.
PYTHONPATH=lib python3 - "$weights_sha256" <<'PYTHON'
import hashlib
import json
import sys
from pathlib import Path

import gguf
import numpy as np

weights = Path("model.safetensors").read_bytes()
if hashlib.sha256(weights).hexdigest() != sys.argv[1]:
    sys.exit("model.safetensors is not the file that scripts/model.sh pins")
config, tokenizer, chat = (
    json.loads(Path(name + ".json").read_bytes()) for name in ("config", "tokenizer", "tokenizer_config")
)
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

out = gguf.GGUFWriter("model.gguf", "llama")
out.add_block_count(config["num_hidden_layers"])
out.add_context_length(config["max_position_embeddings"])
out.add_embedding_length(config["hidden_size"])
out.add_feed_forward_length(config["intermediate_size"])
out.add_head_count(heads["q_proj"])
out.add_head_count_kv(heads["k_proj"])
out.add_rope_freq_base(config["rope_theta"])
out.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocab = tokenizer["model"]["vocab"]
tokens = sorted(vocab, key=vocab.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
out.add_tokenizer_model("gpt2")
out.add_tokenizer_pre("smollm")
out.add_token_list(tokens)
out.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
out.add_token_merges(tokenizer["model"]["merges"])
out.add_bos_token_id(config["bos_token_id"])
out.add_eos_token_id(config["eos_token_id"])
out.add_add_bos_token(False)
out.add_chat_template(chat["chat_template"])

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
start = 8 + int.from_bytes(weights[:8], "little")
index = json.loads(weights[8:start])
index.pop("__metadata__", None)
for name, entry in index.items():
    first, end = entry["data_offsets"]
    # A bfloat16 is the upper half of a float32.
    halves = np.frombuffer(weights, "<u2", (end - first) // 2, start + first)
    tensor = (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])
    # llama.cpp rotates neighbouring pairs, where Transformers pairs the two halves of a head.
    if count := heads.get(name.split(".")[-2]):
        tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
    # Kept as float32: the portable build of llama.cpp converts half floats in software, several times slower.
    out.add_tensor(names.get_name(name, (".weight",)), tensor)

out.write_header_to_file()
out.write_kv_data_to_file()
out.write_tensors_to_file()
out.close()
PYTHON
mv model.gguf "$tools/model.gguf"
