"""The paper's tracking as a server: MediaPipe Hands and Pose on every frame of an upload.

server_speed.py starts this in .venv-mediapipe. It replies with the track.
"""

import io
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
from mediapipe.python.solutions.hands import Hands
from mediapipe.python.solutions.pose import Pose

from sgstudio.plugin_api import LEFT_HAND, POINT_COUNT, POSE, RIGHT_HAND, Track
from sgstudio.video.decoding import read_frames

# Kept from one question to the next, which is the cheapest way to run them.
hands, pose = Hands(), Pose()


def track(video: bytes) -> Track:
    times, points, seen = [], [], []
    for frame in read_frames(io.BytesIO(video)):
        image = np.ascontiguousarray(frame.rgb())
        found = hands.process(image)
        parts = [(POSE, pose.process(image).pose_landmarks)]
        for side, marks in zip(
            found.multi_handedness or (), found.multi_hand_landmarks or (), strict=True
        ):
            # Hands names the sides as in a mirror.
            parts.append(
                (RIGHT_HAND if side.classification[0].label == "Left" else LEFT_HAND, marks)
            )
        times.append(frame.time)
        points.append(np.zeros((POINT_COUNT, 3), np.float32))
        seen.append(np.zeros(POINT_COUNT, bool))
        for part, marks in parts:
            if marks:
                shares = [(m.x, m.y, m.z) for m in marks.landmark[: part.stop - part.start]]
                points[-1][part] = np.array(shares) * (*frame.size, frame.size[0])
                seen[-1][part] = True
    return Track(np.array(times, np.float32), np.array(points), np.array(seen), frame.size)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        reply = track(self.rfile.read(int(self.headers["Content-Length"]))).to_bytes()
        self.send_response(200)
        self.end_headers()
        self.wfile.write(reply)


if __name__ == "__main__":
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        print(server.server_port, flush=True)
        server.serve_forever()
