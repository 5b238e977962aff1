import csv
import io
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from sgstudio.messages import UserError
from sgstudio.plugin_api import LEFT_HAND, RIGHT_HAND
from sgstudio.plugin_host.choice import Choice
from sgstudio.tracking.files import track_file
from sgstudio.tracking.settings import PLAIN_VARIABLE
from sgstudio.tracking.stream import TrackBuilder
from sgstudio.video.decoding import Limits, read_frames
from tests.tracking.scenes import dimmed
from tests.video.clips import write_in_hdr

TRACKER = Choice("litert")
NOSE, LEFT_SHOULDER, RIGHT_SHOULDER = 0, 11, 12
WRISTS = [LEFT_HAND.start, RIGHT_HAND.start]
RATE = 15


@pytest.fixture(scope="module")
def awkward(real_data):
    return real_data / "awkward"


@pytest.fixture(scope="module")
def clean(awkward):
    return track_file(awkward / "clean.mp4", TRACKER)


@pytest.fixture(scope="module")
def images(awkward):
    return [frame.rgb() for frame in read_frames(awkward / "clean.mp4")]


@pytest.fixture(scope="module")
def bystander(real_data):
    return [frame.rgb() for frame in read_frames(real_data / "signs" / "s09" / "hi-1.mp4")]


def track_images(images):
    builder = TrackBuilder(TRACKER)
    for number, image in enumerate(images):
        builder.add(image, number / RATE)
    return builder.track()


def on_the_body(track, hand):
    """A hand's points from the neck, in shoulder widths."""
    left, right = (np.median(track.points[:, at, :2], axis=0) for at in (11, 12))
    return (track.points[:, hand, :2] - (left + right) / 2) / np.linalg.norm(left - right)


def assert_same_signing(track, clean, mirrored=False):
    hand = LEFT_HAND if mirrored else RIGHT_HAND
    frames = np.abs(clean.times - track.times[:, None]).argmin(axis=1)
    expected = clean.seen[frames, RIGHT_HAND.start]
    both = expected & track.seen[:, hand.start]
    assert both.sum() >= 0.8 * expected.sum() > 5
    ours = on_the_body(track, hand) * [-1 if mirrored else 1, 1]
    apart = np.linalg.norm(ours - on_the_body(clean, RIGHT_HAND)[frames], axis=-1)
    assert np.median(apart[both]) < 0.12


def test_left_and_right_are_the_signers_own(clean, awkward):
    assert (clean.points[:, LEFT_SHOULDER, 0] > clean.points[:, RIGHT_SHOULDER, 0]).all()
    raised = clean.seen[:, RIGHT_HAND.start] & (on_the_body(clean, RIGHT_HAND)[:, 0, 1] < 0)
    assert raised.sum() > 5
    assert (on_the_body(clean, RIGHT_HAND)[raised, 0, 0] < 0).all()
    assert_same_signing(track_file(awkward / "mirrored.mp4", TRACKER), clean, mirrored=True)


def test_the_clip_gives_the_same_track_however_it_was_saved(clean, awkward):
    rows = csv.DictReader((awkward / "expected.csv").read_text("utf-8").splitlines())
    names = {row["file"] for row in rows if row["expected"] == "same"}
    assert {"portrait.mp4", "rotated-90.mp4", "non-square-pixels.mp4"} <= names
    for name in sorted(names - {"mirrored.mp4", "long-wait.mp4"}):
        assert_same_signing(track_file(awkward / name, TRACKER), clean)


def test_a_close_shaking_portrait_view_gives_the_same_signing(clean, images):
    numbers = np.arange(len(images))
    shake = np.column_stack([12 * np.sin(numbers / 2), 9 * np.cos(numbers / 3)])
    corners = (shake + np.array([320, 10])).astype(int)
    track = track_images(
        cv2.resize(image[y : y + 380, x : x + 285], None, fx=2, fy=2)
        for image, (x, y) in zip(images, corners, strict=True)
    )
    track.points[..., :2] = track.points[..., :2] / 2 + corners[:, None]
    assert_same_signing(track, clean)


def test_the_plain_path_sees_the_same_signing(clean, awkward, monkeypatch):
    monkeypatch.setenv(PLAIN_VARIABLE, "1")
    plain = track_file(awkward / "clean.mp4", TRACKER)
    assert plain.to_bytes() != clean.to_bytes()
    assert (plain.seen == clean.seen)[:, RIGHT_HAND].mean() > 0.9
    both = (plain.seen & clean.seen)[:, RIGHT_HAND]
    assert np.median(np.abs(plain.points - clean.points)[:, RIGHT_HAND][both]) < 2


def test_dim_light_is_tracked_on_the_plain_path(images, monkeypatch):
    dim = dimmed(images[15:20])
    track = track_images(dim)
    monkeypatch.setenv(PLAIN_VARIABLE, "1")
    assert track.seen.any() and track.to_bytes() == track_images(dim).to_bytes()


def test_a_second_hand_is_seen_as_soon_as_it_comes_up(real_data):
    """While one hand signs, the body is looked at less, unless the other's place changes."""
    resting = next(read_frames(real_data / "30fps" / "good_example2.mp4")).rgb()
    both_hands = [*read_frames(real_data / "30fps" / "no_example1.mp4")][-1].rgb()
    one_hand = both_hands.copy()
    one_hand[400:, 680:] = resting[400:, 680:]
    for wait in 9, 11:
        hands = track_images([one_hand] * wait + [both_hands] * 2).seen[:, WRISTS].sum(axis=1)
        assert hands[wait - 1] == 1 and hands[wait + 1] == 2


def test_an_empty_room_gives_a_track_with_nothing_seen(awkward):
    track = track_file(awkward / "nobody.mp4", TRACKER)
    assert len(track) == 30 and not track.seen.any()


def test_the_order_of_clips_changes_nothing(clean, awkward):
    track_file(awkward / "mirrored.mp4", TRACKER)
    assert track_file(awkward / "clean.mp4", TRACKER).to_bytes() == clean.to_bytes()


def test_files_uploads_and_live_frames_give_one_track_even_at_once(clean, images, awkward):
    upload = io.BytesIO((awkward / "clean.mp4").read_bytes())
    with ThreadPoolExecutor() as threads:
        threads.submit(track_images, [image[:, ::-1] for image in images])
        tracks = threads.submit(track_images, images), threads.submit(track_file, upload, TRACKER)
    assert [track.result().to_bytes() for track in tracks] == [clean.to_bytes()] * 2


def scene(signer, other, other_scale, other_x):
    """The signer in the middle of a wide picture, and someone else centred at `other_x`."""
    canvas = np.full((540, 1280, 3), 165, np.uint8)
    person = cv2.resize(other[:, 280:680], None, fx=other_scale, fy=other_scale)
    height, width = person.shape[:2]
    canvas[:height, other_x - width // 2 :][:, :width] = person
    if signer is not None:
        canvas[:, 430:850] = signer[:, 270:690]
    return canvas


def is_on_the_signer(track):
    return track.seen[:, NOSE] & (np.abs(track.points[:, NOSE, 0] - 660) < 80)


@pytest.mark.parametrize(("scale", "x"), [(0.6, 300), (0.7, 1000), (1.0, 210), (1.0, 1070)])
def test_a_smaller_or_less_central_bystander_is_ignored(images, bystander, scale, x):
    pairs = zip(images, bystander, strict=False)
    assert is_on_the_signer(track_images(scene(*pair, scale, x) for pair in pairs)).all()


def test_the_signer_takes_over_from_a_bystander_who_was_there_first(images, bystander):
    alone = [scene(None, other, 0.7, 1000) for other in bystander[:8]]
    together = [scene(signer, bystander[8], 0.7, 1000) for signer in images]
    assert track_images(alone).seen[:, NOSE].all()
    track = track_images(alone + together)
    assert not track.seen[:8].any()
    assert is_on_the_signer(track)[8 + RATE // 2 :].all()


def test_a_signer_who_leaves_is_not_seen_and_is_found_again(images):
    empty = np.full_like(images[0], 165)
    track = track_images(images[15:20] + [empty] * 5 + images[15:20])
    assert track.seen[:5, NOSE].all() and not track.seen[5:10].any()
    assert track.seen[11:, NOSE].all() and track.seen[11:, RIGHT_HAND].all()


def test_a_live_picture_that_changes_size_stays_in_the_first_ones_pixels(clean, images):
    halved = [cv2.resize(image, None, fx=0.5, fy=0.5) for image in images[10:]]
    assert_same_signing(track_images(images[:10] + halved), clean)


@pytest.mark.parametrize(("camera", "tracked"), [(10, 10), (15, 15), (24, 12), (30, 15), (60, 15)])
def test_fast_cameras_are_thinned_and_slow_ones_are_not(camera, tracked):
    builder, image = TrackBuilder(TRACKER), np.zeros((48, 64, 3), np.uint8)
    times = [1e9 + number / camera for number in range(camera)]
    unwanted = builder.unwanted(times)
    for time in times:
        assert builder.wants(time) == (time not in unwanted)
        assert (builder.add(image, time) is None) == (time in unwanted)
    assert builder.track().times == pytest.approx(np.arange(tracked) / tracked, abs=1e-5)
    builder.reset()
    assert builder.track().points.shape == (0, 67, 3)


def test_limits_apply_to_tracking(awkward):
    with pytest.raises(UserError, match="longer than the limit of 5 seconds"):
        track_file(awkward / "long-wait.mp4", TRACKER, Limits(max_seconds=5))


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_tracking_opens_no_connection(awkward, tmp_path):
    script = (
        "import sys, pathlib; from sgstudio.tracking.files import Choice, track_file\n"
        "assert track_file(pathlib.Path(sys.argv[1]), Choice('litert')).seen.any()"
    )
    trace = ["strace", "-f", "-e", "trace=network", "-o", tmp_path / "calls"]
    subprocess.run([*trace, sys.executable, "-c", script, awkward / "clean.mp4"], check=True)
    assert "AF_INET" not in (tmp_path / "calls").read_text()


@pytest.mark.parametrize("transfer", ["arib-std-b67", "smpte2084"])
def test_a_phones_hdr_is_tracked_like_plain_video(awkward, clean, tmp_path, transfer):
    track = track_file(write_in_hdr(awkward / "clean.mp4", tmp_path / "hdr.mov", transfer), TRACKER)
    assert track.seen[:, RIGHT_HAND].sum() > 0.8 * clean.seen[:, RIGHT_HAND].sum()
    assert np.median(np.abs(track.points - clean.points)[track.seen & clean.seen][:, :2]) < 3
