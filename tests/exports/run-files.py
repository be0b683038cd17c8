"""Runs the exported files in a folder, and writes what they gave to results.json there."""

import contextlib
import importlib.util
import io
import json
import sys
import warnings
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch

torch.set_num_threads(1)
warnings.simplefilter("error", RuntimeWarning)


def run_model(path, job):
    onnx.checker.check_model(path, full_check=True)
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    kind = session.get_inputs()[0].type
    inputs = np.array(job["inputs"], {"tensor(float)": np.float32, "tensor(double)": np.float64}[kind])
    (outputs,) = session.run(["outputs"], {"inputs": inputs})
    names = json.loads(session.get_modelmeta().custom_metadata_map["names"])
    return {"type": kind, "predictions": outputs.tolist(), "names": names["inputs"]}


def weights_of(script):
    if not hasattr(script, "linears"):
        return [layer.tolist() for layer in script.WEIGHTS]
    biases = [torch.zeros(linear.out_features) if linear.bias is None else linear.bias for linear in script.linears]
    return [torch.column_stack([bias, linear.weight]).tolist() for bias, linear in zip(biases, script.linears)]


def run_script(path, job):
    spec = importlib.util.spec_from_file_location("script", path)
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    result = {"predictions": script.predict(job["inputs"]).tolist(), "names": script.INPUT_NAMES, "updates": []}
    for _ in range(job["updates"]):
        script.update()
        result["updates"].append({"step": script.step, "weights": weights_of(script)})
    script.EPOCHS = 1
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        script.main()
    return {**result, "printed": printed.getvalue()}


folder = Path(sys.argv[1])
results = [
    {
        "onnx": run_model(str(folder / f"{index}.onnx"), job),
        "numpy": run_script(folder / f"{index}-numpy.py", job),
        "pytorch": run_script(folder / f"{index}-pytorch.py", job),
    }
    for index, job in enumerate(json.loads((folder / "jobs.json").read_text()))
]
(folder / "results.json").write_text(json.dumps(results))
