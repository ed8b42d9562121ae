"""Someone else's recompiler, for tests. It knows one program, which adds a constant to a buffer.

Before each reply it runs tweak.py, and the file that the constant names, if they are there.
"""
import base64
import json
import os
import subprocess
import sys
import time

os.chdir(os.path.dirname(os.path.abspath(__file__)))
with open("starts", "a") as starts:
    print(os.getpid(), file=starts)
with open("add.spv", "rb") as module:
    spirv = base64.b64encode(module.read()).decode()
print(json.dumps({"protocol": 1, "wantsMemory": True}), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    constant = request["entry"]["userData"][8]
    buffers = [
        {"set": 1, "binding": 3, "element": 0, "descriptor": 4},
        {"set": 1, "binding": 3, "element": 1, "descriptor": 0},
        {"binding": 5, "words": [0, 0, 0, constant - 3]},
    ]
    layout = {"buffers": buffers, "pushConstants": [0, 1], "specialization": {"9": 2}}
    reply = {"id": request["id"], "spirv": spirv, "layout": layout}
    print("translating case", constant, file=sys.stderr, flush=True)
    for script in ["tweak.py", f"{constant}.py"]:
        if os.path.exists(script):
            with open(script) as text:
                exec(text.read())
    print(json.dumps(reply), flush=True)
