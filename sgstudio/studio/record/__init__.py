"""The Record page and the signer's full-screen prompt. `sgstudio.recording` does the work."""
