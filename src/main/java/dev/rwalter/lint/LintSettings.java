package dev.rwalter.lint;

import dev.rwalter.validate.Validator;

/** What a linter was told that bears on how scripts are judged. */
record LintSettings(Validator.Settings validator, History history, Placeholders placeholders) {}
