# A visitor who is in real trouble, or in mourning, gets a plain answer, outside the comedy.

context real_trouble
  priority 20
  mixin in_distress on distress with kind harm
    MAYA (unbroken; gently; face attentive): Whoever said that, you matter more than this play. Please tell the museum staff now.  #in_distress.010
  mixin in_distress_unwell on distress with kind unwell
    MAYA (unbroken; gently; face worried): If you feel ill out there, please stop. The museum staff can help.  #in_distress_unwell.010
  mixin in_distress_upset on distress with kind upset
    GRACE (unbroken; gently; face worried): We're only a story. Please stop, and talk to the staff, or someone you trust.  #in_distress.020
  mixin in_distress_danger on distress with kind danger
    GRACE (unbroken; gently; face attentive): I believe you, and you should be safe. Please tell the museum staff.  #in_distress_danger.010

  mixin condolence on grief
    first
      GRACE (unbroken; gently; face sad): I heard that, whoever you are. I'm so sorry.  #condolence.010
      pause 3s
    then
      TRIP (unbroken; gently; face warm sad): That's a lot to carry. I'm glad you're here with us.  #condolence.020
      pause 3s
    later
      MAYA (unbroken; gently; face warm sad): I'm sorry. Take all the time you need.  #condolence.030
      pause 3s

  mixin too_young on under_age
    first
      TRIP (face smile; nod): A young voice! Good. I need advice I can follow.  #too_young.010

context treading_lightly
  priority 12
  when visitor did grief within 120s
  mixin gently_heard on express_sad, thank
    first
      GRACE (gently; face warm sad; nod): Stay as long as you like. It's good to have you.  #gently_heard.010
      pause 2s
    later
      (target face warm sad; nod)
