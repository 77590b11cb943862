"""What people and programs write, read into checked values. Nothing unchecked goes further in."""
