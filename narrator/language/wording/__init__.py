"""What the narrator says: voice packs, and turning lines into words."""
