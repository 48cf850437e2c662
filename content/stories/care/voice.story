# What every story has without asking: the rules that notice a visitor in trouble, and one plain voice to
# answer them. Nobody plays this as a story. The program finds each line by its ID.
language 1

story Care
  use english, care

character NIGHTCAP
  voice bf_emma
  look visitor

deflection
  NIGHTCAP (gently): Take your time. If you need help, tell a member of staff. Or say that you're all right, and we'll go on.  #care.ask_again

ending lines
  body
    NIGHTCAP (gently): You matter more than this story. Please tell a member of staff, or someone you trust, what you just said.  #care.harm
    NIGHTCAP (gently): If you feel unwell, take off the headset and sit down. A member of staff can help.  #care.unwell
    NIGHTCAP (gently): This is only a story, and you can leave it at any time. A member of staff can help.  #care.upset
    NIGHTCAP (gently): You deserve to be safe. Please tell a member of staff, or someone you trust.  #care.danger
    NIGHTCAP (gently): The story is paused. Are you all right to go on?  #care.ask
    NIGHTCAP (gently): The story is paused. Taking off the headset and sitting down usually helps. Are you all right to go on?  #care.ask_unwell
    NIGHTCAP (gently): Thank you. Back to the story.  #care.go_on
    NIGHTCAP (gently): We'll stop the story here. Please take off the headset, and talk to a member of staff.  #care.stop
    NIGHTCAP (gently): I'm so sorry for your loss. You can leave the story whenever you like.  #care.sympathy
