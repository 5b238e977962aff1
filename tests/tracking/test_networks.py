import cv2
import numpy as np
import pytest

from sgstudio.tracking.litert import networks
from sgstudio.tracking.litert.graphs import Graph, unpacked
from sgstudio.tracking.litert.networks import Network
from sgstudio.tracking.litert.pruning import without_unused_channels
from sgstudio.tracking.settings import PLAIN_VARIABLE
from sgstudio_resources import FOLDER

HAND, OUTPUTS = "hand_landmark_full", (0, 1)
PICTURE = np.random.default_rng(0).integers(0, 256, (224, 224, 3), np.uint8)
LARGE = networks.person_detector, networks.body_landmarks, networks.hand_landmarks


def test_the_large_networks_count_in_integers_unless_told_not_to(monkeypatch):
    assert all(network().counts_in_integers for network in LARGE)
    monkeypatch.setenv(PLAIN_VARIABLE, "1")
    assert not any(network().counts_in_integers for network in LARGE)


@pytest.mark.parametrize(("features", "integers"), [({"SSE2", "AVX"}, False), ({"NEON"}, True)])
def test_only_an_old_x86_processor_keeps_to_floats(features, integers, monkeypatch):
    named = cv2.getHardwareFeatureName
    monkeypatch.setattr(cv2, "checkHardwareSupport", lambda number: named(number) in features)
    assert Network(HAND, OUTPUTS, quicken=True).counts_in_integers == integers


def refused(graph, samples):
    raise RuntimeError("This processor has no such kernel.")


def miscounting(graph, samples):
    weights = graph.layers[-1].inputs[1]
    graph.put(weights, graph.shape(weights), values=-9 * graph.weights(weights))
    return graph


@pytest.mark.parametrize("faulty", [refused, miscounting])
def test_where_integers_fail_the_floats_answer(faulty, monkeypatch, caplog):
    monkeypatch.setattr(networks, "in_integers", faulty)
    network = Network(HAND, OUTPUTS, quicken=True)
    assert not network.counts_in_integers and "takes longer in floats" in caplog.text
    assert (network(PICTURE)[0] == Network(HAND, OUTPUTS, quicken=False)(PICTURE)[0]).all()


def test_leaving_out_unused_channels_changes_no_point():
    stored = Graph.read((FOLDER / "networks" / f"{HAND}.tflite").read_bytes())
    stored = stored.giving(stored.outputs[:1])
    pruned, points = without_unused_channels(unpacked(stored)), []
    for graph in stored, pruned:
        interpreter = graph.start()
        interpreter.set_tensor(graph.input, PICTURE[None] / np.float32(255))
        interpreter.invoke()
        points.append(interpreter.get_tensor(graph.outputs[0]))
    assert points[1] == pytest.approx(points[0], abs=0.01)
    features = stored.layers[-1].inputs[0]
    assert pruned.shape(features)[-1] < stored.shape(features)[-1] / 2
