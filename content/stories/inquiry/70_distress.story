# A visitor who is in real trouble, or in mourning, gets a plain answer, outside the mystery.

context real_trouble
  priority 20
  mixin in_distress on distress with kind harm
    GRACE (unbroken; gently; face worried): This is only a play, and you matter more. Please go and talk to the staff.  #in_distress.020
  mixin in_distress_unwell on distress with kind unwell
    MAYA (unbroken; gently; face worried): Oscar's only acting. If you feel ill, stop, and tell the museum staff.  #in_distress_unwell.010
  mixin in_distress_upset on distress with kind upset
    MAYA (unbroken; gently; face attentive): Oscar can wait. If you mean that, please stop, and tell the museum staff now.  #in_distress.010
  mixin in_distress_danger on distress with kind danger
    GRACE (unbroken; gently; face attentive): I believe you. Nobody should frighten you. Please tell the museum staff.  #in_distress_danger.010

  mixin condolence on grief
    first
      GRACE (unbroken; gently; face sad): I'm so sorry. If this story is too close, it's fine to leave.  #condolence.010
      pause 3s
    then
      MAYA (unbroken; gently; face warm sad): That's a real loss. I'm sorry it happened to you.  #condolence.020
      pause 3s
    later
      TRIP (unbroken; gently; face warm sad): We're all so sorry. Take a moment. This can wait.  #condolence.030
      pause 3s

context treading_lightly
  priority 12
  when visitor did grief within 120s
  mixin gently_heard on express_sad, thank
    first
      GRACE (gently; face warm sad; nod): We're glad you're here. Go at your own pace.  #gently_heard.010
      pause 2s
    later
      (target face warm sad; nod)
  deflection
    (target face warm sad; nod)
