"""Runs one validator on many inputs, which come as JSON, and prints the exit codes."""

import io
import json
import sys

job = json.load(sys.stdin.buffer)
validator = compile(job["validator"], "validator.py", "exec")
codes = []
for text in job["inputs"]:
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    try:
        exec(validator, {})
    except SystemExit as ended:
        codes.append(ended.code)
print(json.dumps(codes))
