"""Two random agents play in the PettingZoo environment. Needs the extra `pettingzoo`."""

from konigsberg.adapters.pettingzoo import env

environment = env(rules="2025-06", render_mode="ansi")
environment.reset()
for seed, agent in enumerate(environment.possible_agents):
    environment.action_space(agent).seed(seed)

for agent in environment.agent_iter():
    observation, reward, terminated, truncated, _ = environment.last()
    if terminated or truncated:
        print(f"{agent} gets {reward}")
        environment.step(None)
    else:
        environment.step(environment.action_space(agent).sample(observation["action_mask"]))
print(environment.render())
