# Stands for a server's address when none is chosen, as in "ON THIS COMPUTER".
online_this_computer = this computer

## A server that gives no proper answer. $kind is "local" for the one inside the game, and $host is
## any other's address. $detail is in the system's or the server's own words.

online_busy = { $kind ->
        [local] The local leaderboard is busy.
       *[shared] The server at { $host } is busy.
    }
online_unreachable = { $kind ->
        [local] The local leaderboard can't be reached ({ $detail }).
       *[shared] The server at { $host } can't be reached ({ $detail }).
    }
online_timed_out = { $kind ->
        [local] The local leaderboard is taking too long to answer.
       *[shared] The server at { $host } is taking too long to answer.
    }
online_cut_off = { $kind ->
        [local] The local leaderboard didn't finish its answer.
       *[shared] The server at { $host } didn't finish its answer.
    }
online_invalid_answer = { $kind ->
        [local] The local leaderboard gave an answer that the game can't understand.
       *[shared] The server at { $host } gave an answer that the game can't understand.
    }
online_out_of_order = { $kind ->
        [local] The local leaderboard is out of order ({ $detail }).
       *[shared] The server at { $host } is out of order ({ $detail }).
    }
# $status is an HTTP status, such as 502.
online_out_of_order_status = { $kind ->
        [local] The local leaderboard is out of order (error { $status }).
       *[shared] The server at { $host } is out of order (error { $status }).
    }
online_unexpected_refusal = { $kind ->
        [local] The local leaderboard refused the game's request ({ $detail }).
       *[shared] The server at { $host } refused the game's request ({ $detail }).
    }
online_moved = The server at { $host } has moved to { $address }.
online_bad_redirect = The server at { $host } redirects to a page that isn't a server's.
online_no_leaderboards = The server at { $host } has no leaderboards; check the address.
online_cannot_start = The local leaderboard can't start ({ $detail }).
online_disk_full = The local leaderboard can't start (the disk is full).
online_no_answer = The server gave no proper answer ({ $detail }).

## Why asking again would not help

online_level_needs_newer_game = That level needs a newer version of the game.
online_level_differs = The server has another version of this level.
# It follows a sentence which says that the game lacks a level.
online_level_unknown = The server doesn't have it either.
online_no_server = No server is chosen.
online_no_runs = Nobody has sent a run on this level yet.
online_no_ghost = This server has no ghost with the ID { $id }.
online_no_local_ghost = This computer has no ghost with the ID { $id }. To race a friend's, first join their server in Settings.
online_ghost_of_other_version = That ghost was flown on another version of { $level }.
# $cause is a whole sentence.
online_false_ghost = That ghost isn't the run that it claims to be. { $cause }
online_run_unreadable = Its file can't be read.
online_slowed_run = Slowed runs earn medals, but no place.
online_unknown_recovery_code = No player has that recovery code.
online_unknown_recovery_code_at = No player on { $host } has that recovery code.
online_unknown_gift_code = This server has no such gift code; check each character.
online_not_joined = Join the server first, in Settings under Leaderboard server.
online_banned = The server's operator has banned this player.
online_cancelled = It was cancelled.

## A server's refusals, by their codes. Where a code has several causes, $detail has the server's own words.

online_code_bad_name = The server doesn't take that name ({ $detail }).
online_code_unauthorized = The server doesn't know this player.
online_code_forbidden = This server answers only the game that started it.
online_code_not_found = The server can't find it ({ $detail }).
online_code_unknown_level = That level isn't available ({ $detail }).
online_code_name_taken = That name, or one just like it, is taken.
online_code_copied_run = It counts as a copy ({ $detail }).
online_code_removed_run = The server's operator has removed this run.
online_code_copied_level = This is a level of the campaign; change its course first.
online_code_removed_level = The server's operator has removed this level.
online_code_too_large = It is too large to send.
online_code_wrong_rules = The server has another version of the game's rules ({ $detail }).
online_code_unfinished = The run doesn't finish on the server ({ $detail }).
online_code_false_claim = The run ends differently on the server ({ $detail }).
online_code_unranked = Only a run that a person flew unaided is ranked.
online_code_inhuman_run = Its keys are pressed too quickly ({ $detail }).
online_code_used_gift = That code is spent ({ $detail }).
online_code_payments_unavailable = Payments are unavailable ({ $detail }).
online_code_other = The server refused it ({ $detail }).

## What is wrong with a name or an address

online_name_empty = The name is empty.
online_name_bad_character = The character '{ $character }' can't be shown in a name.
online_name_starts_with_hash = A name can't start with #.
online_name_accents = Accents go on letters, and no more than { $most } on each.
online_address_invalid = That is not a server's address ({ $detail }).
online_address_scheme = A server's address starts with https:// or http://.
online_address_credentials = A server's address has no user name or password.
