configuration:
  wake_phrases:
    name: Wake phrases
    description: Type any English phrase. Three syllables or more work best.
  sensitivity:
    name: Sensitivity
    description: From 0 to 1. Higher wakes more easily, also by mistake.
  voice:
    name: Voice
    description: The English voice that is offered first.
  language:
    name: Language
    description: The language that is spoken to it, such as en or de.
  offer_intents:
    name: Offer a conversation agent
    description: It understands rewordings, and asks before it unlocks. Without it, locks and doors cannot be opened by voice. Reload the Wyoming entry after you change this.
  nearest_room:
    name: Wake only the nearest room
    description: When several satellites hear one wake phrase, only the one that heard it best answers.
network:
  10900/tcp: Wyoming, for clients other than this Home Assistant. It has no authentication.
