"""How surprised a model is at the truth, for each cell."""

from torch import Tensor

from sets import Labels

SMOOTHING = 0.0002  # bounds the logits, so that no reading is infinitely sure
NEVER = -1e4  # a logit


def surprise(logits: Tensor, allowed: Tensor) -> Tensor:
    """At being one of the allowed classes."""
    return logits.logsumexp(-1) - logits.masked_fill(~allowed, NEVER).logsumexp(-1)


def within_alphabet(glyphs: Tensor, labels: Labels) -> Tensor:
    return glyphs.masked_fill(~labels.alphabet, NEVER)


def glyph_surprise(glyphs: Tensor, labels: Labels) -> Tensor:
    return -glyphs.log_softmax(-1).gather(-1, labels.glyph[..., None])[..., 0] * labels.lettered


def kind_loss(kinds: Tensor, allowed: Tensor) -> Tensor:
    return surprise(kinds, allowed) - SMOOTHING * kinds.log_softmax(-1).mean(-1)


def glyph_loss(glyphs: Tensor, labels: Labels) -> Tensor:
    """Among the page's own symbols. A cell without one is drawn towards an even guess."""
    own = within_alphabet(glyphs, labels)
    evenness = -(own.log_softmax(-1) * labels.alphabet).sum(-1) / labels.alphabet.sum(-1)
    return glyph_surprise(own, labels) + SMOOTHING * evenness
