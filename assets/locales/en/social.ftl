## Questions

social_name_title = Your name
social_name_joining_title = Your name on this server
social_name_note = It goes on leaderboards and your ghosts. Type it, or pick the letters below.
social_name_save = Save
# A run is about to be shared, and the player has no name yet.
social_name_sharing_title = Your name on this ghost
social_name_share = Share
social_name_join = Join
# A recovery code.
social_name_have_code = I have a code
social_name_missing = Type a name first.
# A button that starts a race.
social_race = Race
social_ghost_id_title = Race a ghost by its ID
social_ghost_id_note = Eight letters and digits, from a leaderboard or a friend on your server.
social_ghost_id_invalid = A ghost ID is eight letters and digits.
social_import_title = Import a ghost
social_import_note = Paste a ghost code, or give the path of a ghost file.
social_import_agree = Import
social_import_paste = Paste
social_import_missing = Paste a code or type a path first.
social_level_id_title = Open a level by its ID
social_level_id_note = Eight letters and digits, from someone on your server.
social_level_id_invalid = A level's ID is eight letters and digits.
# A seed is the number that a random course is made from.
social_seed_title = Race a seed
social_seed_note = Any whole number. A random race shows its own under its name.
social_seed_missing = Type a number first.
social_address_title = Server address
social_address_note = Such as scores.example.org or 192.168.1.20:7878.
social_address_agree = Connect
social_recovery_title = Recovery code
social_recovery_note = Your other computer shows it in Settings, under Leaderboard server.
social_recovery_agree = Recover
social_recovery_invalid = A recovery code is 24 letters and digits.
social_recovery_is_a_gift = That is a gift code: join first, then redeem it in the store.

## News of the server. $host is its address.

social_plain_http_title = Send your runs unencrypted?
social_plain_http_text = The connection to { $host } isn't encrypted. Anyone on the network between could read your token, and then send runs as you on that server. Allow it only on a network that you trust. Until you do, your runs wait here.
social_plain_http_agree = Allow
social_moved_title = The server has moved
social_moved_text = { $host } now sends the game to { $address }. Use that address from now on?
social_moved_agree = Use it
social_same_server_title = Is this the same server?
social_same_server_text = { $host } seems to be the server that you joined at { $former }. You can go on as { $name }, with all your places. That sends your secret recovery code to this address, so do it only if you know that it is the same server.
social_same_server_agree = Go on
social_outage_title = Leaderboards are offline
# $cause is a whole sentence.
social_outage_text = { $cause } You can play on. Your bests will be sent when it is back.
social_banned_title = You can't send runs here
social_banned_text = The operator of { $host } has banned this player. Your bests still count here.
social_renamed_title = Your name has changed
social_renamed_text = You are now { $name } on { $host }. Its operator changed it, or you did on another computer.
social_recovered_title = Welcome back
social_recovered_text = You are { $name } on { $host } again, with all your places.
social_not_recovered_title = The code didn't work
social_rebuilt_text = The local leaderboard was damaged, so it was rebuilt from your bests. The damaged file was kept as { $file }.
social_coins_arrived = { $count ->
        [one] { $count } coin has arrived
       *[other] { $count } coins have arrived
    }
social_coins_taken = { $count ->
        [one] { $count } coin was taken back
       *[other] { $count } coins were taken back
    }
# $cause is one of the sentences below.
social_coins_taken_text = { $cause } All that you own is still yours.
social_cause_gift = They are from a gift code.
social_cause_gift_withdrawn = The server's operator has withdrawn a gift code.
social_cause_restored = A dispute or a refund of your purchase has been undone.
social_cause_paid = Your payment is confirmed. Thank you.
social_cause_disputed = A payment of yours is disputed at the bank.
social_cause_refunded = A purchase of yours has been refunded, in whole or in part.
social_cause_several = Several purchases or gifts have changed.
social_payment_failed_title = The payment failed
social_payment_failed_text = The bank didn't pay for your coin pack, so no coins were added.

## Opening ghosts and levels

social_opening_run = Opening the run
social_reading_ghost = Reading the ghost
social_fetching_its_level = Fetching its level
social_ghost_not_opened = That ghost can't be opened
social_fetching_ghost = Fetching ghost { $id }
social_ghost_not_raced = That ghost can't be raced
social_run_unfinished = That run doesn't finish, so it can be watched and taken over, but not raced.
# The swarm is a level's leading runs, all flown at once.
social_fetching_swarm = Fetching the swarm
social_swarm_not_raced = The swarm can't be raced
# $cause is a whole sentence, on why the server didn't give the level.
social_level_missing = It was flown on a level that this game doesn't have, { $level }. { $cause } Ask for the level's file, and put it in { $folder }
social_level_missing_no_server = It was flown on a level that this game doesn't have, { $level }. { $cause } If it is published, join its server in Settings. Or ask for the level's file, and put it in { $folder }
social_shared_title = The ghost code is copied
social_shared_text = Paste it into any chat. Your friend copies it and presses Ctrl+V in the game's menus.
social_shared_built_in = They need no server.
social_shared_published = They need to have joined this server, which has the level.
social_shared_own = They need the level too, so publish it or send them its file.
social_opening_level = Opening the level
social_fetching_level = Fetching the level
social_fetching_daily = Fetching today's race
social_level_not_opened = That level can't be opened

## The server screen

server_title = Leaderboard server
server_caption = WHERE YOUR RUNS ARE RANKED
server_select = Select
server_choose = Join a server
server_choose_about = Enter its address
server_address = Server
server_address_about = Enter another address
server_new_address = Use its new address
server_new_address_about = The server has moved
server_carry_over = Go on as the same player
server_carry_over_about = You joined it at another address
server_plain_http = Unencrypted connection
server_plain_http_about = For a network that you trust
server_plain_http_allowed = Allowed
server_plain_http_not_allowed = Not allowed
server_join = Join as a new player
server_join_about = Choose a name, and send your bests
server_show_code = Show my recovery code
server_show_code_about = To be the same player on another computer
server_code_text = Enter it on another computer to be the same player there. Keep it secret: whoever has it can send runs as you.
server_code_copy = Copy
server_code_copied = Copied
server_enter_code = Enter a recovery code
server_enter_code_about = From the computer that you joined on
server_leave = Go back to this computer's leaderboards
server_leave_about = You stay the same player if you join again
server_moved = Moved
server_offline = Offline
# $cause is a whole sentence.
server_offline_text = { $cause } The game keeps trying.
server_local = On this computer
server_local_text = You race three built-in rivals on every level. Nothing leaves this computer.
# The command is the same in every language.
server_local_advice = Join a server to race other people. Anyone can run one, with the command "race-in-space serve".
server_banned = Banned
server_banned_text = The operator of { $host } has banned this player.
# The player sees its leaderboards, but isn't on them.
server_looking = Only looking
server_looking_elsewhere = This seems to be a server that you joined at another address.
server_looking_plain_http = No run is sent until you allow the unencrypted connection.
server_looking_not_saving = This copy of the game can't save, so it can't join.
server_looking_no_name = You join once you have a name that is free there, or enter a recovery code.
server_connected = Connected
server_connected_text = You are { $name } on { $host }.
server_connecting = Connecting
server_connecting_text = Waiting for { $host }.
server_pilots = { $count ->
        [one] Ranked there: { $count } pilot.
       *[other] Ranked there: { $count } pilots.
    }
server_runs_waiting = { $count ->
        [one] Waiting to be sent: { $count } run.
       *[other] Waiting to be sent: { $count } runs.
    }

## Coin packs and gift codes

coins_title = Coins
coins_caption = THEY BUY ONLY WHAT PLAYING ALSO EARNS
coins_amount = { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
coins_history = Purchase history
coins_purchase_id = ID { $id }
coins_offline = Offline
coins_offline_text = Your history is on the server. The coins that you have are safe here.
coins_nothing_yet = Nothing yet
coins_nothing_yet_text = Packs that you buy and gift codes that you redeem are listed here.
# It stands where a price would.
coins_gift = Gift code
coins_status_open = Pay in your browser
coins_status_processing = Waiting for the bank
coins_status_paid = Received
coins_status_expired = Not paid
coins_status_failed = Payment failed
coins_status_withdrawn = Withdrawn
coins_status_partly_refunded = { $count ->
        [one] { $count } coin refunded
       *[other] { $count } coins refunded
    }
coins_status_refunded = Refunded
coins_status_disputed = Disputed
coins_status_due = { $count ->
        [one] { $count } coin due
       *[other] { $count } coins due
    }
coins_packs = Coin packs
coins_test_mode = TEST MODE: NO MONEY
coins_no_server = Coins aren't sold here, as no server is chosen.
coins_not_sold = This server doesn't sell coins.
coins_store_closed = Your profile can't be saved at the moment, so the store is closed.
# These four are about a checkout that is waiting to be paid.
coins_reopen = Open it again
coins_copy_link = Copy its link
coins_link_copied = Copied
coins_cancel = Cancel it
coins_cancelling = Cancelling
coins_not_cancelled = It wasn't cancelled
coins_offer_title = { $count ->
        [one] { $count } coin for { $price }?
       *[other] { $count } coins for { $price }?
    }
coins_offer_test_mode = This server is in test mode, so no money moves.
coins_offer_real_money = You pay the operator of { $host } with real money.
coins_offer_text = The checkout opens in your browser, and the game never sees your card. The coins belong to your player on this server: keep its recovery code, which is in Settings.
coins_offer_agree = Check out
coins_opening_checkout = Opening the checkout
coins_no_checkout = The checkout didn't open
coins_insecure_checkout = The server's checkout address isn't a secure one, so the game won't open it.
coins_redeem = Redeem a gift code
coins_redeem_note = Sixteen letters and digits, from this server's operator.
coins_redeem_agree = Redeem
coins_redeem_invalid = A code is 16 letters and digits.
coins_redeeming = Redeeming
coins_already_redeemed = You have already redeemed it.
coins_join_first = Join its server first
coins_join_first_text = A gift code comes from a server's operator. Join that server in Settings, and then redeem it here.
