import gc
import io
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sgstudio.messages import UserError
from sgstudio.video.decoding import Limits, open_video, read_frames
from sgstudio.video.inspection import checked_seconds
from tests.video.clips import HEIGHT, RED, WIDTH, card, number_of, quarters, write_clip

COLOUR_TOLERANCE = 14
FASTSTART = {"movflags": "+faststart"}
KINDS = [
    ("mp4", "libx264", "yuv420p"),
    ("mp4", "libx264", "yuvj420p"),
    ("mov", "libx265", "yuv420p10le"),
    ("mov", "prores_ks", "yuv422p10le"),
    ("3gp", "mpeg4", "yuv420p"),
    ("mkv", "libx264", "yuv444p"),
    ("webm", "libvpx", "yuv420p"),
    ("webm", "libvpx-vp9", "yuv420p"),
    ("avi", "mjpeg", "yuvj422p"),
    ("avi", "libx264", "yuv420p"),
    ("avi", "rawvideo", "bgr24"),
    ("ts", "libx264", "yuv420p"),
    ("mts", "libx264", "yuv420p"),
    ("mpg", "mpeg2video", "yuv420p"),
    ("mxf", "mpeg2video", "yuv420p"),
    ("wmv", "wmv2", "yuv420p"),
    ("ogv", "libvpx", "yuv420p"),
    ("flv", "flv", "yuv420p"),
    ("flv", "libx264", "yuv420p"),
]


def looks_like(image, expected):
    difference = np.abs(quarters(image) - quarters(expected)).max()
    return image.shape == expected.shape and difference <= COLOUR_TOLERANCE


@pytest.mark.parametrize(("suffix", "codec", "pixels"), KINDS)
def test_every_container_gives_the_same_frames_and_times(tmp_path, suffix, codec, pixels):
    clip = write_clip(tmp_path / f"clip.{suffix}", codec, pixels=pixels)
    frames = list(read_frames(clip))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(25) / 25, abs=0.002)
    assert all(looks_like(frame.rgb(), card(number)) for number, frame in enumerate(frames))
    assert [number_of(frame.rgb()) for frame in frames] == list(range(25))
    assert checked_seconds(clip) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_any_rotation_or_flip_comes_out_as_a_player_shows_it(tmp_path, turns, mirrored):
    clip = write_clip(
        tmp_path / "clip.mp4",
        prepare=lambda stream: stream.set_display_rotation(90 * turns, hflip=mirrored),
    )
    turned = np.rot90(card(), turns)
    assert looks_like(next(read_frames(clip)).rgb(), turned[:, ::-1] if mirrored else turned)


def test_a_slanted_rotation_is_applied_too(tmp_path):
    clip = write_clip(tmp_path / "clip.mp4", prepare=lambda stream: stream.set_display_rotation(40))
    left_of_centre = next(read_frames(clip)).rgb()[HEIGHT // 2 + 8, WIDTH // 2 - 30]
    assert left_of_centre == pytest.approx(RED, abs=COLOUR_TOLERANCE)


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts"])
def test_wide_pixels_become_square(tmp_path, suffix):
    def widen(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(2)

    clip = write_clip(tmp_path / f"clip.{suffix}", prepare=widen)
    assert looks_like(next(read_frames(clip)).rgb(), card(size=(2 * WIDTH, HEIGHT)))


def test_interlaced_video_shows_no_combing(tmp_path):
    combed = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    combed[::2] = 200
    clip = write_clip(tmp_path / "clip.mts", images=[combed] * 5, options={"flags": "+ildct+ilme"})
    image = next(read_frames(clip)).rgb()
    assert image.shape == combed.shape
    assert image.std() < 5


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "libx264"), ("a.webm", "libvpx")])
def test_uneven_frame_times_are_kept(tmp_path, name, codec):
    times = [0, 0.033, 0.066, 0.2, 0.21, 0.5, 1.7, 1.733]
    clip = write_clip(tmp_path / name, codec, times=times, muxer={"live": "1"})
    assert [frame.time for frame in read_frames(clip)] == pytest.approx(times, abs=0.002)


def test_a_fragmented_mp4_as_safari_records_it_is_read(tmp_path):
    muxer = {"movflags": "frag_keyframe+empty_moov+default_base_moof"}
    clip = write_clip(tmp_path / "clip.mp4", options={"g": "6"}, muxer=muxer)
    assert [number_of(frame.rgb()) for frame in read_frames(clip)] == list(range(25))
    assert checked_seconds(clip) == pytest.approx(1)


def test_a_clip_trimmed_on_a_phone_starts_where_it_was_trimmed(tmp_path):
    with (
        av.open(write_clip(tmp_path / "whole.mp4")) as whole,
        av.open(tmp_path / "trimmed.mp4", "w") as trimmed,
    ):
        stream = trimmed.add_stream_from_template(whole.streams.video[0])
        for packet in list(whole.demux())[:-1]:
            # Frames before time 0 stay in the file, behind an edit list.
            cut = round(0.4 / packet.time_base)
            packet.pts, packet.dts, packet.stream = packet.pts - cut, packet.dts - cut, stream
            trimmed.mux(packet)
    frames = list(read_frames(tmp_path / "trimmed.mp4"))
    assert [number_of(frame.rgb()) for frame in frames] == list(range(10, 25))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(15) / 25)


def test_a_stream_that_begins_between_keyframes_starts_at_the_first_one(tmp_path):
    whole = write_clip(
        tmp_path / "clip.ts", options={"g": "10", "bf": "0", "sc_threshold": "0"}
    ).read_bytes()
    frames = list(read_frames(io.BytesIO(whole[188 * (len(whole) // 188 // 4) :])))
    assert [number_of(frame.rgb()) for frame in frames] == list(range(10, 25))
    assert frames[0].time == 0


def test_joined_camcorder_streams_keep_one_clock_and_one_size(tmp_path):
    wide = write_clip(tmp_path / "a.ts", images=[card()] * 50)
    tall = write_clip(tmp_path / "b.ts", images=[card(size=(HEIGHT, WIDTH))] * 50)
    frames = list(read_frames(io.BytesIO(wide.read_bytes() + tall.read_bytes())))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(100) / 25, abs=0.002)
    last = frames[-1].rgb()
    assert last.shape == (HEIGHT, WIDTH, 3)
    assert last[:, :40].max() < COLOUR_TOLERANCE, "the tall picture is fitted, not stretched"


@pytest.mark.parametrize("suffix", ["mp4", "ts", "avi"])
def test_frames_can_start_anywhere(tmp_path, suffix):
    with open_video(write_clip(tmp_path / f"clip.{suffix}", options={"g": "6"})) as video:
        for start, first in (0.1, 2), (0.62, 15), (5, 24):
            numbers = [number_of(frame.rgb()) for frame in video.frames(start)]
            assert numbers == list(range(first, 25))


def test_leaving_out_unneeded_frames_keeps_the_others_right(tmp_path):
    clip = write_clip(tmp_path / "clip.mp4", options={"bf": "2", "b_strategy": "0"})
    with open_video(clip) as video:
        frames = list(video.frames(unneeded=set(video.times[1::2])))
    numbers = [number_of(frame.rgb()) for frame in frames]
    assert numbers == [round(frame.time * 25) for frame in frames]
    assert set(range(0, 25, 2)) <= set(numbers) < set(range(25))


@pytest.mark.parametrize(
    ("codec", "quality", "frames", "is_rough"),
    [
        ("libx264", 24, 20, True),
        ("libx265", 30, 20, True),
        ("libx264", 44, 20, False),
        ("libx264", 24, 70, False),
    ],
)
def test_only_fine_video_with_frequent_keyframes_is_decoded_roughly(
    tmp_path, codec, quality, frames, is_rough
):
    noise = np.random.default_rng(0).integers(-20, 20, (frames, HEIGHT, WIDTH, 1))
    images = [(card() + one).astype(np.uint8) for one in noise]
    options = {"qp": str(quality), "bf": "0", "sc_threshold": "0", "x265-params": "log-level=none"}
    with open_video(write_clip(tmp_path / "a.mp4", codec, images=images, options=options)) as video:
        exact, rough = (
            np.array([frame.rgb() for frame in video.frames(rough=rough)], int)
            for rough in (False, True)
        )
    assert (exact != rough).any() == is_rough
    assert np.abs(exact - rough).mean() < 4


@pytest.mark.parametrize("read", [checked_seconds, lambda path: list(read_frames(path))])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("empty.mp4", "is empty"),
        ("sound-only.mp4", "only sound"),
        ("cut-short.mp4", "cut short"),
        ("expected.csv", "not a video"),
        ("absent.mp4", "cannot be read"),
    ],
)
def test_a_bad_file_gets_an_error_that_names_the_cause(real_data, read, name, cause):
    with pytest.raises(UserError, match=cause):
        read(real_data / "awkward" / name)


@pytest.mark.parametrize(
    ("suffix", "muxer"), [("mp4", {}), ("mp4", FASTSTART), ("mkv", {}), ("avi", {}), ("flv", {})]
)
def test_an_interrupted_copy_is_refused_though_its_start_plays(tmp_path, suffix, muxer):
    noise = np.random.default_rng(0).integers(0, 255, (75, HEIGHT, WIDTH, 3), np.uint8)
    whole = write_clip(tmp_path / f"a.{suffix}", images=list(noise), muxer=muxer).read_bytes()
    with pytest.raises(UserError, match="cut short"):
        checked_seconds(io.BytesIO(whole[: len(whole) // 2]))


def test_a_file_whose_end_was_never_written_is_refused(tmp_path):
    whole = write_clip(tmp_path / "clip.mp4", muxer=FASTSTART).read_bytes()
    with pytest.raises(UserError, match="damaged"):
        checked_seconds(io.BytesIO(whole[:-300] + bytes(300)))


@pytest.mark.parametrize("suffix", ["mp4", "mkv"])
def test_sound_that_outlasts_the_picture_is_no_damage(tmp_path, suffix):
    clip = write_clip(tmp_path / f"clip.{suffix}", sound_seconds=4)
    assert checked_seconds(clip) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.mp4", "ffconcat version 1.0\nfile other.ts\n"),
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.ts\n#EXT-X-ENDLIST\n"),
    ],
)
def test_a_playlist_cannot_bring_in_another_file(tmp_path, name, text):
    write_clip(tmp_path / "other.ts")
    (tmp_path / name).write_text(text)
    with pytest.raises(UserError, match="not a video"):
        checked_seconds(tmp_path / name)


def test_limits_are_enforced_before_any_frame_is_decoded(tmp_path):
    no_duration = write_clip(tmp_path / "clip.webm", "libvpx", muxer={"live": "1"})
    for limits, cause in (Limits(max_seconds=0.5), "longer"), (Limits(max_pixels=9000), "large"):
        with pytest.raises(UserError, match=cause), open_video(no_duration, limits):
            pytest.fail("It was opened")
    assert len(list(read_frames(no_duration, Limits(1.0, WIDTH * HEIGHT)))) == 25


def test_a_picture_that_grows_past_the_limit_is_refused(tmp_path):
    small = write_clip(tmp_path / "a.ts", images=[card()] * 200)
    large = write_clip(tmp_path / "b.ts", images=[card(size=(640, 480))] * 5)
    joined = io.BytesIO(small.read_bytes() + large.read_bytes())
    with pytest.raises(UserError, match="too large"):
        list(read_frames(joined, Limits(max_pixels=WIDTH * HEIGHT)))


def test_a_flood_of_frames_counts_as_too_long(tmp_path):
    clip = write_clip(tmp_path / "clip.mp4", times=[number / 1000 for number in range(300)])
    with pytest.raises(UserError, match="longer"):
        checked_seconds(clip, Limits(max_seconds=1))


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    return [write_clip(folder / f"a.{kind}").read_bytes() for kind in ("mp4", "mkv", "ts", "avi")]


@given(st.integers(0, 3), st.integers(0, 2**32), st.integers(1, 40))
def test_damaged_bytes_give_rising_times_or_a_clear_error(samples, kind, seed, count):
    content, random = np.frombuffer(samples[kind], np.uint8).copy(), np.random.default_rng(seed)
    content[random.integers(len(content), size=count)] = random.integers(256, size=count)
    try:
        frames = read_frames(io.BytesIO(content.tobytes()), Limits(60, 10**6))
        times = [frame.time for frame in frames if frame.rgb().size]
    except UserError:
        return
    assert times and all(np.diff(times) > 0)


def test_reading_many_videos_leaves_no_pictures_to_the_garbage_collector(tmp_path):
    def graphs():
        return sum(type(item) is av.filter.Graph for item in gc.get_objects())

    clip = write_clip(tmp_path / "a.mp4")
    gc.disable()
    try:
        before = graphs()
        for _ in range(5):
            next(read_frames(clip)).rgb()
        assert graphs() <= before + 1
    finally:
        gc.enable()


def test_videos_that_are_read_at_once_keep_their_own_pictures(tmp_path):
    def read(number):
        clip = write_clip(tmp_path / f"{number}.mp4", images=[card(number)] * 100)
        return {number_of(frame.rgb()) for frame in read_frames(clip)}

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(read, range(8))) == [{number} for number in range(8)]


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "avi"])
def test_video_opens_although_its_tags_are_not_utf8(tmp_path, suffix):
    clip = write_clip(tmp_path / f"clip.{suffix}")
    greek = "Ερώτηση πρώτη".encode("cp1253")
    clip.write_bytes(clip.read_bytes().replace(b"Private title", greek))
    assert greek in clip.read_bytes()
    assert len(list(read_frames(clip))) == 25
