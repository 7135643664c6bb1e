/* A short, repeatable run of a fuzz target that needs no libFuzzer: it tries the seeds and random
 * edits of them. The argument is a file of seeds, one a line, with C escapes. --verbose prints each
 * input, so the last one printed is the one that failed. */
#include "fuzz.h"

#define SEED 1
#define ROUNDS 8000
#define MOST_EDITS 4
#define LONGEST_SPAN 8

static gssize
below (GRand *dice, gsize limit)
{
  return limit == 0 ? 0 : g_rand_int_range (dice, 0, (gint32) limit);
}

static void
edit (GString *input, const GString *donor, GRand *dice)
{
  gssize at = below (dice, input->len + 1), from = below (dice, donor->len);
  gssize span = 1 + below (dice, LONGEST_SPAN);

  switch (below (dice, 4))
    {
    case 0:
      g_string_erase (input, at, MIN (span, (gssize) input->len - at));
      break;
    case 1:
      g_string_insert_len (input, at, donor->str + from, MIN (span, (gssize) donor->len - from));
      break;
    case 2:
      g_string_overwrite_len (input, at, donor->str + from, 1);
      break;
    default:
      g_string_insert_c (input, at, (char) below (dice, 256));
    }
}

static void
try_input (const GString *input)
{
  /* A copy of the exact size lets a sanitizer see a read past the end. */
  g_autofree uint8_t *data = g_memdup2 (input->str, input->len);

  if (g_test_verbose ())
    {
      g_autofree char *encoded = g_base64_encode (data, input->len);

      g_test_message ("Input, in base 64: %s", encoded);
    }
  g_assert_cmpint (LLVMFuzzerTestOneInput (data, input->len), ==, 0);
}

static GString *
pick_seed (GStrv seeds, GRand *dice)
{
  g_autofree char *seed = g_strcompress (seeds[below (dice, g_strv_length (seeds))]);

  return g_string_new (seed);
}

static void
test_mutations (gconstpointer path)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (SEED);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) seeds = g_strsplit (text, "\n", -1);
  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GString) input = pick_seed (seeds, dice);
      g_autoptr (GString) donor = pick_seed (seeds, dice);

      for (gssize edits = below (dice, MOST_EDITS + 1); edits > 0; edits--)
        edit (input, donor, dice);
      try_input (input);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  g_test_add_data_func ("/fuzz/mutations", argv[1], test_mutations);
  return g_test_run ();
}
