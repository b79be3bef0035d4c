"""What people mean: sentence templates, numbers, lengths of time and names."""
