#!/usr/bin/env python3
"""An exec: side that passes another recompiler's modules through spirv-opt.

    ./gpudiff run --base builtin \\
        --head 'exec:python3 docs/examples/spirv_opt_filter.py ./gpudiff recompile'
"""
import base64
import json
import subprocess
import sys

OPTIMIZER = ["spirv-opt", "--target-env=vulkan1.1", "-O", "-", "-o", "-"]


def optimized(reply):
    module = base64.b64decode(reply["spirv"])
    done = subprocess.run(OPTIMIZER, input=module, stdout=subprocess.PIPE)
    if done.returncode != 0:
        return {"id": reply["id"], "error": f"spirv-opt exited with code {done.returncode}"}
    reply["spirv"] = base64.b64encode(done.stdout).decode()
    reply.pop("seconds", None)  # Without it, gpudiff times both steps.
    return reply


def main():
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    inner = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def hear():
        line = inner.stdout.readline()
        if not line:
            sys.exit(f"{sys.argv[1]} exited with code {inner.wait()}")
        return json.loads(line)

    print(json.dumps(hear()), flush=True)  # The greeting.
    for request in sys.stdin:
        inner.stdin.write(request)
        inner.stdin.flush()
        reply = hear()
        print(json.dumps(optimized(reply) if "spirv" in reply else reply), flush=True)
    inner.stdin.close()
    inner.wait()


if __name__ == "__main__":
    main()
