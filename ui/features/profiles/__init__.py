"""The people who share this device: choosing, adding, changing and removing them."""
