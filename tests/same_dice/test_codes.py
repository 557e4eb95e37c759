"""A challenge's code: its size, what it survives, and what it says when it does not."""

import textwrap
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.match import MAX_SEED, Level, Match, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import VARIANTS, YACHT, Box
from dicegames.same_dice import codes
from dicegames.same_dice.challenge import Challenge, Choices
from dicegames.same_dice.codes import BadCodeError, Fault
from tests.support.tour import to_the_end

ADA = Player("Ada O’Neil")
RELEASED = (
    "YACHT1-8ZZZZZZZZZZZZ7X7H10FZRVV7610Y9GSHP5H03JDRKSQGFD79X9X01ZHFC2HPNTHK19ZT2183J4NBXA-LUCK"
)


@cache
def game(variant="normal", seed=MAX_SEED):
    return to_the_end(Match.new(YACHT, [Player(level=Level.CASUAL), ADA], variant, seed))


def code():
    return codes.write(Challenge.of(game(), 1))


def fault_of(text):
    with pytest.raises(BadCodeError) as raised:
        codes.find(text)
    return raised.value.fault


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", [0, MAX_SEED])
def test_a_code_gives_back_its_seat_s_dice_and_sheet(variant, seed):
    match = game(variant, seed)
    text = codes.write(Challenge.of(match, 1))
    (found,) = codes.find(text)
    assert len(text) <= 100 + len(ADA.name)
    assert (found.name, found.played().state.sheets) == (ADA.name, match.state.sheets[1:])
    first_roll = next(move for before, move, _ in match.history() if before.seat == 1)
    assert found.start(Player()).next_roll() == first_roll


def test_a_code_that_has_been_sent_always_reads_the_same():
    (found,) = codes.find(RELEASED)
    assert (found.name, found.seed, found.seat) == (ADA.name, MAX_SEED, 1)
    assert (found.played().state.scores, codes.write(found)) == ((91,), RELEASED)


def test_only_a_finished_game_of_yacht_is_a_challenge():
    assert Challenge.of(replace(game(), states=game().states[:-1]), 1) is None
    assert Challenge.of(to_the_end(Match.new(SHIP, [ADA, Player()])), 0) is None
    assert Challenge.of(replace(game(), seed=-1), 1) is None


@pytest.mark.parametrize(
    "name",
    ["", "W" * 24, "<b>{x}%s</b> 'a\" -LUCK", "Даша Щедрівська-Коваль", "髙橋민준さくら", "ß İ"],
)
def test_the_name_stays_text(name):
    assert (
        codes.find(codes.write(Challenge.of(game(), 1)._replace(name=name)).lower())[0].name == name
    )


@given(st.text(min_size=1, max_size=250))
def test_any_name_fits(name):
    text = codes.write(Challenge.of(game("classic"), 1)._replace(name=name))
    assert len(text) <= 100 + len(name)
    assert codes.find(text)[0].name.isprintable()


@pytest.mark.parametrize(
    "chat",
    [
        str.lower,
        "“{}”".format,
        "Yacht 1 more time? Good luck! `{}` see you - luck!".format,
        "このコード「{}」で挑戦してね".format,
        lambda text: "\r\n> ".join(textwrap.wrap(text, 7, break_on_hyphens=False)),
        " ".join,
        "\u200b".join,
        *(lambda text, dash=dash: text.replace("-", dash) for dash in ("–", "ー", "−", " ", "")),
        lambda text: text.replace("T1-", "Tl-"),
        lambda text: "".join(chr(ord(c) + 0xFEE0) for c in text),
        lambda text: text[:7] + text[7:].replace("0", "O").replace("1", "l"),
        lambda text: f"{text[:30]} oops, again: {text}",
    ],
)
def test_a_code_survives_a_chat(chat):
    assert codes.find(chat(code())) == codes.find(code())


@given(st.text(max_size=40), st.text(max_size=40), st.randoms(use_true_random=False))
def test_words_around_it_and_spaces_within_change_nothing(before, after, chance):
    mangled = "".join(chance.choice([c, c.lower(), c + " ", c + "\n"]) for c in code())
    assert codes.find(f"{before} {mangled} {after}") == codes.find(code())


def test_any_wrong_missing_or_swapped_character_is_a_mistyped_code():
    text = code()
    for at in range(7, len(text) - 6):
        wrong = "7" if text[at] != "7" else "8"
        typos = [text[:at] + new + text[at + 1 :] for new in (wrong, "", text[at] * 2, "U", "é")]
        typos.append(text[:at] + text[at + 1] + text[at] + text[at + 2 :])
        assert {fault_of(typo) for typo in typos if typo != text} == {Fault.MISTYPED}


@pytest.mark.parametrize(
    "typo", ["YAHCT1", "YACT1", "YACHT", "UACHT1", "YAACHT1", "LUKC", "LUK", "LICK", "LUCCK"]
)
def test_a_slip_in_the_first_or_last_word_is_a_mistyped_code_too(typo):
    text = code().replace("LUCK" if typo.startswith("L") else "YACHT1", typo)
    chats = [f"try this: {text.lower()}, if you dare", f"これ{text}です", text.replace("-", "–")]
    chats += [text, f"{text[:60]}\n{text[60:]}"]
    assert set(map(fault_of, chats)) == {Fault.MISTYPED}


@pytest.mark.parametrize("chat", ["_{}_", "{}で", "{} https://example.org/a-" + "b" * 40 + "-c"])
def test_a_chat_makes_no_cut_or_newer_code_look_mistyped(chat):
    assert fault_of(chat.format(code()[:50])) is Fault.CUT
    assert fault_of(chat.format(code().replace("YACHT1", "YACHT2"))) is Fault.NEWER


def test_a_code_that_is_cut_at_either_end_says_so():
    text = code()
    cuts = [text[:end] + " good luck!" for end in range(7, len(text) - 5)]
    cuts += [text[:end] for end in range(7, len(text))] + [text[start:] for start in range(1, 30)]
    assert {fault_of(cut) for cut in cuts} == {Fault.CUT}


def test_the_other_faults():
    assert fault_of("") == fault_of("Shall we play Yacht? Good luck") == Fault.NO_CODE
    assert fault_of("I won at Yacht 245-230. Yacht 2 - your turn") == Fault.NO_CODE
    assert fault_of(code().replace("YACHT1", "YACHT2")) == Fault.NEWER
    assert fault_of(code().ljust(codes.LONGEST_TEXT + 1)) == Fault.TOO_LONG
    assert codes.find(code().ljust(codes.LONGEST_TEXT))


def test_a_game_that_breaks_the_rules_is_refused_though_its_checksum_is_right():
    """The second turn of this seed opens with five alike, which is a joker."""
    seed = 4106
    others = [box for box in VARIANTS["classic"].boxes if box not in (Box.YACHT, Box.CHOICE)]
    turns = tuple(Choices((), box) for box in (Box.YACHT, Box.CHOICE, *others))
    forged = Challenge(VARIANTS["classic"], seed, 0, "", turns)
    assert fault_of(codes.write(forged)) == Fault.IMPOSSIBLE


@settings(max_examples=300)
@given(
    st.text(max_size=200)
    | st.from_regex(r"YACHT[0-9]{0,4}-[0-9A-Z-]{0,90}(-LUCK)?")
    | st.text(codes._DIGITS, min_size=30, max_size=300).map(
        lambda digits: f"YACHT1-{digits}{codes._checksum(digits)}-LUCK"
    )
)
def test_any_text_is_a_whole_game_or_a_named_fault(text):
    try:
        found = codes.find(text)
    except BadCodeError as error:
        assert error.fault in Fault
    else:
        assert all(each.played().state.over and each.name.isprintable() for each in found)
