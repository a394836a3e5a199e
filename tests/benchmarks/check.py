"""How long one check takes: in process, from cold, and as a request grows."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

import rightsdesk
from rightsdesk import config
from rightsdesk.formats.text import REQUEST_LIMIT

SAMPLE = config.DATA / "corpus" / "RGT-0003-P2.txt"


def cpu_seconds(text):
    began = time.process_time()
    rightsdesk.check(text).to_json()
    return time.process_time() - began


def in_process():
    lines = (config.DATA / "cases" / "practice.jsonl").read_text(encoding="utf-8").splitlines()
    rightsdesk.check(SAMPLE.read_bytes())
    # Each request is checked once, so no cache has seen it.
    times = [cpu_seconds(json.loads(line)["request"]) * 1000 for line in lines]
    print(f"in process, {len(times)} requests: median {statistics.median(times):.1f} ms of CPU, most {max(times):.1f}")


def from_cold(what, data):
    cpu, wall = [], []
    for _ in range(5):
        before, began = os.times(), time.perf_counter()
        subprocess.run([sys.executable, "-m", "rightsdesk", "check", "-"], input=data, capture_output=True)
        wall.append(time.perf_counter() - began)
        cpu.append(sum(os.times()[2:4]) - sum(before[2:4]))
    print(f"{what}: median {statistics.median(cpu):.2f} s of CPU, {statistics.median(wall):.2f} s on the clock")


def growing():
    page = SAMPLE.read_text(encoding="utf-8")
    clause = "Grant A, clause A-{0}\n  Licensor will not license the Picture by SVOD for {0} days after the Term.\n\n"
    for count in (200, 2000, 20_000):
        text = page.replace("Grant B, clause", "".join(map(clause.format, range(count))) + "Grant B, clause", 1)
        print(f"{len(text) / 1000:,.0f} kB, {count:,} holdbacks: {cpu_seconds(text):.2f} s of CPU", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RIGHTSDESK_HOME"] = home
        in_process()
        from_cold("from cold", SAMPLE.read_bytes())
        from_cold("refusing a request over the limit", b"x" * 10 * REQUEST_LIMIT)
        growing()
