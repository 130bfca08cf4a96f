"""A second reader and writer of binary summaries, from docs/format.md alone; and a reader of
value and category summaries."""

import struct
from dataclasses import dataclass, field

from xxhash import xxh64_intdigest

LOW_63 = 2**63 - 1


@dataclass
class Binary:
    """The lists map each score to its weight."""
    positives: dict = field(default_factory=dict)
    negatives: dict = field(default_factory=dict)
    skipped: int = 0
    weighted: bool = False

    @classmethod
    def of_rows(cls, rows):
        """From (label, score) or (label, score, weight)."""
        summary = cls()
        for label, score, weight, *_ in ((*row, 1) for row in rows):
            if None in (label, score, weight):
                summary.skipped += 1
            elif weight > 0:
                scores = summary.positives if label else summary.negatives
                scores[score] = scores.get(score, 0) + weight
                summary.weighted |= weight != 1
        return summary


class Reader:
    def __init__(self, data):
        self.data, self.at = data, 0

    def done(self):
        return self.at == len(self.data)

    def take(self, size):
        self.at += size
        assert self.at <= len(self.data)
        return self.data[self.at - size:self.at]

    def unsigned(self, size=1):
        return int.from_bytes(self.take(size), "little")

    def double(self):
        return struct.unpack("<d", self.take(8))[0]

    def varint(self):
        byte = self.unsigned()
        return byte if byte < 128 else byte - 128 + 128 * self.varint()

    def signed(self):
        number = self.varint()
        return -(number + 1) // 2 if number % 2 else number // 2

    def name(self):
        return [lambda: None, self.signed,
                lambda: self.take(self.varint()).decode()][self.unsigned()]()

    def scores(self):
        scores = {}
        while count := self.unsigned():
            (coding, width), shift = divmod(self.unsigned(), 16), self.unsigned()
            keys = [self.unsigned(8)]
            for _ in range(count - 1):
                keys.append(keys[-1] + (self.unsigned(width) << shift))
            for key in keys:
                score = Reader(u64(key if key > LOW_63 else key ^ LOW_63)).double()
                scores[score] = [lambda: 1, self.varint, self.double][coding]()
        return scores

    def categories(self):
        weights = {}
        while (name := self.name()) is not None:
            weights[name] = self.varint() or self.double()
        return weights


def read_distribution(data):
    """A value or a category summary."""
    assert data[:5] + data[6:8] == b"SQMS\1\0\0" and data[-8:] == u64(xxh64_intdigest(data[:-8]))
    reader = Reader(data[8:-8])
    contents = {"weighted": reader.unsigned(), "skipped": reader.varint(),
                "weights": {4: reader.scores, 5: reader.categories}[data[5]]()}
    assert reader.done()
    return contents


def read_binary(contents):
    reader = Reader(contents)
    weighted, skipped = reader.unsigned(), reader.varint()
    summary = Binary(reader.scores(), reader.scores(), skipped, bool(weighted))
    assert reader.done()
    return summary


def read(data):
    """A Binary, or a dict of them by segment."""
    assert data[:6] == b"SQMS\1\1" and data[-8:] == u64(xxh64_intdigest(data[:-8]))
    if data[6:8] == b"\0\0":
        return read_binary(data[8:-8])
    reader, segments = Reader(data[8:-8]), {}
    while not reader.done():
        name = reader.name()
        segments[name] = read_binary(reader.take(reader.varint()))
    return segments


def u64(number):
    return number.to_bytes(8, "little")


def varint(number):
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + varint(number // 128)


def key_of(score):
    bits = int.from_bytes(struct.pack("<d", score + 0.0), "little")
    return bits if score < 0 else bits ^ LOW_63


def block(keys, weights):
    differences = [b - a for a, b in zip(keys, keys[1:])]
    shift = min(((x & -x).bit_length() - 1 for x in differences), default=0)
    width = ((max(differences, default=0) >> shift).bit_length() + 7) // 8
    if all(weight == 1 for weight in weights):
        coding, tail = 0, []
    elif all(weight % 1 == 0 and weight <= 2**53 for weight in weights):
        coding, tail = 1, [varint(int(weight)) for weight in weights]
    else:
        coding, tail = 2, [struct.pack("<d", weight) for weight in weights]
    return b"".join([bytes([len(keys), 16 * coding + width, shift]), u64(keys[0]),
                     *((x >> shift).to_bytes(width, "little") for x in differences), *tail])


def score_list(weight_by_score):
    scores = sorted(weight_by_score, reverse=True)
    parts = [scores[i:i + 128] for i in range(0, len(scores), 128)]
    return b"".join(block([key_of(x) for x in part], [weight_by_score[x] for x in part])
                    for part in parts) + b"\0"


def binary_contents(summary):
    return (bytes([summary.weighted]) + varint(summary.skipped)
            + score_list(summary.positives) + score_list(summary.negatives))


def segment(name, contents):
    if isinstance(name, str):
        head = b"\2" + varint(len(name.encode())) + name.encode()
    else:
        head = b"\0" if name is None else b"\1" + varint(2 * name if name >= 0 else -2 * name - 1)
    return head + varint(len(contents)) + contents


def sealed(contents, version=1, kind=1, flags=0):
    data = b"SQMS" + struct.pack("<BBH", version, kind, flags) + contents
    return data + u64(xxh64_intdigest(data))


def write(summary):
    """A Binary, or a dict of them that is in class order."""
    if isinstance(summary, Binary):
        return sealed(binary_contents(summary))
    return sealed(b"".join(segment(name, binary_contents(part)) for name, part in summary.items()),
                  flags=1)
