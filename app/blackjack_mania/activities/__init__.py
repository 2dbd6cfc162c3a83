"""What can go on at the table: live play, a replay, the lesson and flash cards."""
