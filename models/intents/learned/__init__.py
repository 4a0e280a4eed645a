"""The trained model, which proposes an intent for a request that no frame covers."""
