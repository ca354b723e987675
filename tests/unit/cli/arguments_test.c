/* The ST's command line: one string, perhaps in capitals, for a program that lacks some options. */
#include "desk.h"
#include "suites.h"

static const char *const alike[] = {
    "glider.rle -i -g 4 -r B3/S23 --engine tiles",
    "GLIDER.RLE -I -G 4 -R B3/S23 --ENGINE TILES",
    "  -IG4\t--RULE=LIFE --ENG=TILES \"GLIDER.RLE\" ",
    "--INFO --GEN 2^2 --ENGINE \"TI\"LES -- GLIDER.RLE",
};

START_TEST(reads_any_spelling)
{
    ck_assert_int_eq(desk_run(alike[_i]), EXIT_DONE);
    ck_assert_str_eq(desk.printed[CHANNEL_OUTPUT],
                     "name: Glider\nrule: B3/S23\nedges: none\ngeneration: 4\npopulation: 5\n"
                     "bounds: 1 1 3 3\nengine: tiles\nseconds: 0.000\n");
}
END_TEST

START_TEST(reads_values_in_capitals)
{
    ck_assert_int_eq(desk_run("XQ4_153 --EDGES CYLINDER-X:9X8 -R B36/S23 -G 1E1 -I"), EXIT_DONE);
    assert_holds(desk.printed[CHANNEL_OUTPUT],
                 "rule: B36/S23\nedges: cylinder-x:9x8\ngeneration: 10\n");
    ck_assert_int_eq(desk_run("--RANDOM 4X4 --SYMMETRY D2X --SEED 3 -F XLIFE"), EXIT_DONE);
    assert_holds(memory_files_get(&desk.disk, "-", NULL), "--seed 3 --density 50 --symmetry D2x");
}
END_TEST

START_TEST(hands_the_player_its_settings)
{
    ck_assert_int_eq(desk_run("GLIDER.RLE --RUN --NO-SHOW-INFO --GLYPHS PIXELS -G 7 --EXIT-AT 100"),
                     EXIT_DONE);
    ck_assert_uint_eq(desk.played.settings.values[SETTING_RUN], SWITCH_ON);
    ck_assert_uint_eq(desk.played.settings.values[SETTING_SHOW_INFO], SWITCH_OFF);
    ck_assert_uint_eq(desk.played.settings.values[SETTING_GLYPHS], GLYPHS_PIXELS);
    ck_assert_uint_eq(desk.played.advance, 7);
    ck_assert(desk.played.exits);
    ck_assert_uint_eq(desk.played.exit_at, 100);
    ck_assert_uint_eq(desk.played.seed, DESK_SEED);
}
END_TEST

static const struct {
    const char *line, *complaint;
} mistakes[] = {
    {"-X", "there is no option -X"},
    {"--GENERATE 5", "did you mean --generations?"},
    {"--E 5", "could be --engine or --edges or --exit-at"},
    {"-G", "--generations needs a value"},
    {"-O -I", "--output needs a value"},
    {"--INFO=YES", "--info takes no value"},
    {"--NO-RUN=YES", "--no-run takes no value"},
    {"--NO-SPEED", "there is no option --NO-SPEED"},
    {"A.RLE B.RLE", "give one pattern"},
    {"-O GLIDER.RLE", "to open it, leave out -o"},
    {"GLIDER.RLE --CSV glider.rle", "need a file each"},
    {"-G 2^31", "from 0 to 2^30"},
    {"--GLYPHS BRAILLE", "give auto, vt52 or pixels"},
    {"--ENGINE HASHLIFE", "give auto, bytefield or tiles"},
    {"-F PNG", "give xlife or rle"},
    {"--BAUD 9600", "there is no option --BAUD"},
    {"--CENSUS", "there is no option --CENSUS"},
};

START_TEST(refuses_a_mistake)
{
    ck_assert_int_eq(desk_run(mistakes[_i].line), EXIT_USAGE);
    assert_holds(desk.printed[CHANNEL_ERROR], mistakes[_i].complaint);
    ck_assert_str_eq(desk.printed[CHANNEL_OUTPUT], "");
}
END_TEST

START_TEST(help_fits_the_screen_and_the_program)
{
    const char *help = desk.printed[CHANNEL_OUTPUT];

    desk.program.columns = _i == 0 ? 40 : 80;
    ck_assert_int_eq(desk_run("-H"), EXIT_DONE);
    assert_holds(help, "--exit-at N");
    ck_assert_ptr_null(strstr(help, "--baud"));
    for (const char *line = help; *line != '\0'; line = strchr(line, '\n') + 1) {
        ck_assert_int_lt(strchr(line, '\n') - line, desk.program.columns);
    }
}
END_TEST

Suite *arguments_suite(void)
{
    Suite *suite = suite_create("arguments");
    TCase *tests = desk_case(suite, "reading");
    tcase_add_loop_test(tests, reads_any_spelling, 0, LENGTH_OF(alike));
    tcase_add_test(tests, reads_values_in_capitals);
    tcase_add_test(tests, hands_the_player_its_settings);
    tcase_add_loop_test(tests, refuses_a_mistake, 0, LENGTH_OF(mistakes));
    tcase_add_loop_test(tests, help_fits_the_screen_and_the_program, 0, 2);
    return suite;
}
