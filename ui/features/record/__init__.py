"""Your record: results, streaks and past matches, all on the device."""
