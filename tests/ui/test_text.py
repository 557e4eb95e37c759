import pytest

from dicegames.ui.render import direction, text


def wrapped(words, language, ems):
    return text.wrap(words, 20, "regular", language, 20 * ems)


@pytest.mark.parametrize(
    ("words", "language", "ems", "lines"),
    [
        ("サイコロを振る。次へ", "ja", 7, ["サイコロを振", "る。次へ"]),
        ("これは「ヨット」です", "ja", 4, ["これは", "「ヨッ", "ト」です"]),
        ("掷出骰子，然后得分", "zh_Hans", 4, ["掷出骰", "子，然后", "得分"]),
        ("주사위를 다시 굴리세요", "ko", 8, ["주사위를 다시", "굴리세요"]),
        ("Roll the dice\n\nagain", "en", 4, ["Roll the", "dice", "", "again"]),
    ],
)
def test_lines_break_where_each_script_allows(game, words, language, ems, lines):
    assert wrapped(words, language, ems) == lines


def test_a_word_too_long_for_a_line_is_broken_and_loses_nothing(game):
    lines = wrapped("/a/very/long/path/to/the/saved/games", "en", 5)
    assert "".join(lines) == "/a/very/long/path/to/the/saved/games"
    assert all(text.width(line, 20, "regular", "en") <= 100 for line in lines)


def test_a_long_code_or_path_breaks_at_a_dash_or_a_slash(game):
    room = text.width("/home/player/Docum", 20, "regular", "en")
    assert text.wrap("/home/player/Documents", 20, "regular", "en", room)[1] == "Documents"
    assert text.wrap("YACHT1-0123456-LUCK", 20, "regular", "en", room)[1] == "LUCK"


def test_text_shrinks_before_it_is_cut(game):
    full = text.width("Large Straight", 20, "regular", "en")
    shrunk = text.fit("Large Straight", range(20, 13, -1), "regular", "en", full - 5, 0)
    assert (shrunk.lines, shrunk.clipped, shrunk.size < 20) == (
        ("Large Straight",),
        False,
        True,
    )
    cut = text.fit("Large Straight", range(20, 13, -1), "regular", "en", full // 2, 0)
    assert cut.clipped
    assert cut.lines[0].endswith("…")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("letters", "share"), [("سسس", 0.85), ("لا", 0.9), ("क्ष", 0.7)])
def test_letters_that_join_take_less_room_than_apart(game, language, letters, share):
    def width(words):
        return text.width(words, 40, "regular", language)

    assert width(letters) < share * sum(map(width, letters))


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("שרה כהן wins!", ["כהן", " ", "שרה", " wins!"]),
        ("علي 2, عمر 1", ["2", " ", "علي", ", ", "1", " ", "عمر"]),
        ("א. כהן", ["כהן", " ", ".", "א"]),
        ("Beside דן. שרה’s turn", ["Beside ", "דן", ". ", "שרה", "’s turn"]),
        ("דן (אבא)", ["(", "אבא", ")", " ", "דן"]),
        ("شارع ٢٣ علي…’s", ["…", "علي", " ", "٢٣", " ", "شارع", "’s"]),
    ],
)
def test_a_name_runs_leftwards_but_names_keep_their_order(line, from_the_left):
    assert [piece for piece, _is_leftwards in direction.pieces(line)] == from_the_left


def test_the_first_letter_of_a_hebrew_name_is_drawn_on_the_right(game):
    def tallest_column(words):
        picture = text.picture(words, 40, "regular", "en", "#ffffff")
        top = picture.get_bounding_rect().top
        return max(range(picture.width), key=lambda x: picture.get_at((x, top)).a) / picture.width

    assert tallest_column("למם") > 0.5 > tallest_column("ממל")  # Only lamed rises above the rest.
