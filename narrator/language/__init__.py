"""All that is English: wording, voice packs, sentence matching, numbers and names."""
