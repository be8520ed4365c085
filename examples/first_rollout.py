from errandry import Client

with Client.start() as client:
    env = client.env("lodging/cancel-in-window")
    env.reset(seed=1)
    print(env.instruction)
    env.step({"tool": "open", "args": {"url": "/bookings/BK-23133"}})
    answer = {"outcome": "left-alone", "deadline": "2027-01-23 20:00"}
    env.step({"tool": "finish", "args": answer})
    print("Reward:", env.stop().reward)
