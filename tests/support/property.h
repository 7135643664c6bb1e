/* The property test: every method against the plain reference, on seeded random questions. */
#pragma once

#include "document/options.h"

/* A small random question: any piece, board, wrap, holes and walls, with start, target, moves,
 * sets and fixed pieces as @topic takes them. About a third are plain, since the fast paths need
 * that. */
BwQuestion *test_random_question (const BwTopic *topic, GRand *rand);

/* Asserts that every method that can quickly give a quantity of @question agrees with the topic's
 * reference, with each kernel that this processor has and with one and three threads. Adds the
 * methods that were compared to the set @compared, if it is given. */
void assert_methods_agree (const BwQuestion *question, GHashTable *compared);

/* assert_methods_agree() on @n_questions random ones, and that no method escaped comparison. */
void assert_topic_agrees (const BwTopic *topic, guint32 seed, guint n_questions);
