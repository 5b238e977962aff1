"""The gloss model's figures, on `sentences` and on sentences joined from `words`."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from accuracy_data import DATA, FINAL_SIGNERS, Bench, percent, print_table, read_rows

from sgstudio.features.activity import hands_raised
from sgstudio.features.body import from_shoulders
from sgstudio.inference.answering import Answerer
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Example, GlossModel, GlossSpan, SharedGlossModel, Track, TrainingSet
from sgstudio.plugin_host import registry
from sgstudio.plugin_host.choice import Identity
from sgstudio.training.fit_jobs import fit_glosses, fit_model, with_glosses
from sgstudio.training.folds import signers_of
from sgstudio.training.gloss_takes import GlossTakes

Times = Mapping[str, Sequence[GlossSpan]]

JOINED_QUESTIONS = 60
BLEND_FRAMES = 5
JOINED_RATE = 25
SWAPPED_SHARE = 0.25
# Of a word's raised frames, this share at either end is the hand rising or falling.
RISE_SHARE = 0.1


def _sentences(bench: Bench) -> tuple[TrainingSet, Times]:
    from pympi import Eaf

    data, folder = bench.load("sentences"), DATA / "sentences"
    rows = read_rows(folder / "questions.csv")
    times = {}
    for example in data.examples:
        marked = Eaf(str((folder / example.take).with_suffix(".eaf")))
        tier = marked.get_annotation_data_for_tier("Gloss")
        times[example.take] = [GlossSpan(name, a / 1000, b / 1000) for a, b, name in tier]
    return replace(data, glosses={r["question"]: tuple(r["glosses"].split()) for r in rows}), times


def _join(words: Sequence[Example]) -> tuple[Track, list[GlossSpan]]:
    """Each word without its rest, and a linear blend from each to the next."""
    points, seen, spans, count = [], [], [], 0
    for word in words:
        track = word.load_track()
        first, last = np.flatnonzero(hands_raised(track).any(axis=1))[[0, -1]]
        rise = int(RISE_SHARE * (last - first))
        kept = slice(first + rise, last - rise + 1)
        body = from_shoulders(track)[kept] * 200 + np.float32([640, 360, 0])
        if points:
            shares = np.linspace(0, 1, BLEND_FRAMES + 2, dtype=np.float32)[1:-1, None, None]
            points.append(points[-1][-1] * (1 - shares) + body[0] * shares)
            seen.append(np.tile(seen[-1][-1] & track.seen[kept][0], (BLEND_FRAMES, 1)))
            count += BLEND_FRAMES
        points.append(body)
        seen.append(track.seen[kept])
        spans.append(
            GlossSpan(word.question, count / JOINED_RATE, (count + len(body)) / JOINED_RATE)
        )
        count += len(body)
    times = np.arange(count, dtype=np.float32) / JOINED_RATE
    return Track(times, np.concatenate(points), np.concatenate(seen), (1280, 720)), spans


def _joined_track(words: Sequence[Example]) -> Track:
    return _join(words)[0]


def _joined_words(bench: Bench) -> tuple[TrainingSet, Times]:
    words = bench.load("words")
    takes = defaultdict(list)
    for example in words.examples:
        takes[example.signer, example.question].append(example)
    rng = random.Random(0)
    questions = {
        f"joined {number}": tuple(rng.sample(words.exhibits["words"], rng.randint(2, 4)))
        for number in range(JOINED_QUESTIONS)
    }
    examples, times = [], {}
    for signer in signers_of(words.examples):
        for question, signs in questions.items():
            if all(takes[signer, sign] for sign in signs):
                parts = [rng.choice(takes[signer, sign]) for sign in signs]
                if rng.random() < SWAPPED_SHARE:
                    place = rng.randrange(len(parts) - 1)
                    parts[place : place + 2] = parts[place + 1], parts[place]
                name = f"{signer} {question}"
                examples.append(Example(name, question, signer, partial(_joined_track, parts)))
                times[name] = _join(parts)[1]
    return TrainingSet({"joined": tuple(questions)}, examples, questions), times


def _taught(data: TrainingSet, recogniser: Identity, seed: int) -> Answerer:
    model = fit_model(data, recogniser, seed)
    if issubclass(registry.plugin_class("recogniser", recogniser.name), SharedGlossModel):
        glossed = replace(data, exhibits={}, examples=GlossTakes(data).for_model())
        model = with_glosses(model, fit_glosses(glossed, recogniser, seed))
    return Answerer(model)


def _fold(
    data: TrainingSet, times: Times, recogniser: Identity, signer: str, seed: int
) -> list[dict]:
    """Each seed strips another third of the questions of their takes. No times are taught."""
    [(exhibit, questions)] = data.exhibits.items()
    stripped = set(questions[seed % 3 :: 3])
    taught = [example for example in data.examples if example.signer != signer]
    whole, stripped_model = (
        _taught(replace(data, examples=examples), recogniser, seed)
        for examples in (taught, [e for e in taught if e.question not in stripped])
    )
    results = []
    for example in (e for e in data.examples if e.signer == signer):
        track, signs = example.load_track(), data.glosses[example.question]
        verdict, without = whole.answer(track, exhibit), stripped_model.answer(track, exhibit)
        proposed = {span.gloss: span for span in whole.propose_times(track, signs)}
        results.append(
            {
                "final": signer in FINAL_SIGNERS,
                "right": [c.question for c in verdict.candidates[:1]] == [example.question],
                "stripped": example.question in stripped,
                "still right": [c.question for c in without.candidates[:1]] == [example.question],
                "chances": verdict.glosses,
                "signs": signs,
                "overlaps": [
                    _overlap(true, proposed.get(true.gloss)) for true in times[example.take]
                ],
            }
        )
    return results


def _overlap(first: GlossSpan, second: GlossSpan | None) -> float:
    """Intersection over union."""
    if second is None:
        return 0
    shared = min(first.end, second.end) - max(first.start, second.start)
    return shared / (max(first.end, second.end) - min(first.start, second.start))


def _figures(results: Sequence[dict]) -> list[str]:
    from sklearn.metrics import average_precision_score

    def share(field: str, stripped: bool | None = None) -> str:
        return percent(np.mean([r[field] for r in results if stripped in (None, r["stripped"])]))

    precisions = [
        average_precision_score(
            [sign in r["signs"] for r in results], [r["chances"].get(sign, 0) for r in results]
        )
        for sign in {sign for result in results for sign in result["signs"]}
    ]
    return [
        share("right"),
        share("still right", True),
        f"{share('right', False)} → {share('still right', False)}",
        f"{np.mean(precisions):.3f}",
        percent(np.mean([overlap >= 0.5 for r in results for overlap in r["overlaps"]])),
    ]


def glosses(bench: Bench) -> None:
    rows = []
    for name, make in ("sentences", _sentences), ("words", _joined_words):
        for _, _, recogniser in bench.runs(name):
            if not issubclass(registry.plugin_class("recogniser", recogniser.name), GlossModel):
                continue
            data, times = make(bench)
            signers = signers_of(data.examples)
            folds = [(data, times, recogniser, s, seed) for seed in bench.seeds for s in signers]
            results = []
            for _, result in bench.jobs.map(Message("Scoring"), _fold, folds):
                if isinstance(result, UserError):
                    raise result
                results += result
            title = f"{name} ({len(data.examples)} takes), {recogniser.name}"
            for part, final in ("all", None), ("development", False), ("final", True):
                rows.append(
                    [title, part, *_figures([r for r in results if final in (None, r["final"])])]
                )
    headings = ["Top-1", "Unrecorded", "Recorded, before → after", "Presence mAP", "Times"]
    print_table("Glosses", ["Set", "Signers", *headings], rows)
