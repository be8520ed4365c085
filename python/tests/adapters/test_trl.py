import json
import tempfile
import unittest
from pathlib import Path
from typing import Any

import torch
from datasets import load_dataset
from support import FAILING, TASK, demonstrations, serve, solutions
from tokenizers import ByteLevelBPETokenizer
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer
from trl.chat_template_utils import qwen2_5_chat_template

from errandry import Curriculum
from errandry.trl import grpo_arguments

serve()
# TRL may look at a row or two before the first that it plays.
SEEDS = ("0", "train-0-1", "train-0-2", "train-0-3")
SCRIPTS = solutions(*SEEDS)
ON_CPU: dict[str, Any] = {"use_cpu": True, "bf16": False, "logging_steps": 1, "report_to": "none"}


def small_tokenizer() -> Any:
    """A real model's vocabulary would take most of the tests' time."""
    pieces = ByteLevelBPETokenizer()
    marks = ["<|pad|>", "<|im_start|>", "<|im_end|>"]
    pieces.train_from_iterator([demonstrations(*SEEDS)], 1_500, special_tokens=marks)
    return PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer,
        pad_token=marks[0],
        eos_token=marks[2],
        chat_template=qwen2_5_chat_template,
    )


tokenizer = small_tokenizer()


def scripted_model() -> Any:
    """A tiny real model with scripted words. Of a pair, the first plays and the second idles."""
    sizes: dict[str, Any] = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    config = LlamaConfig(
        vocab_size=len(tokenizer), num_hidden_layers=1, max_position_embeddings=16_000, **sizes
    )
    model: Any = LlamaForCausalLM(config)

    def reply(prompt: str, is_idle: bool) -> list[int]:
        script = next((calls for asked, calls in SCRIPTS.items() if asked in prompt), [])
        if "Broken" in prompt:
            script = [{"name": "read", "arguments": {}}]
        calls = [] if is_idle else script[prompt.count("<|im_start|>assistant") - 1 :]
        words = f"<tool_call>\n{json.dumps(calls[0])}\n</tool_call>" if calls else "No more."
        return list(tokenizer.encode(f"{words}<|im_end|>"))

    def generate(input_ids: Any, **_: object) -> Any:
        model.prompts += tokenizer.batch_decode(input_ids)
        replies = [reply(tokenizer.decode(ids), at % 2 == 1) for at, ids in enumerate(input_ids)]
        padded = tokenizer.pad({"input_ids": replies}, padding_side="right", return_tensors="pt")
        return torch.cat([input_ids, padded["input_ids"]], dim=1)

    model.generate, model.prompts = generate, []
    return model


class TrlTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = self.enterContext(tempfile.TemporaryDirectory())

    def trainer(self, errands: dict[str, Any], **settings: Any) -> Any:
        pair = {"num_generations": 2, "per_device_train_batch_size": 2}
        config = GRPOConfig(self.folder, max_completion_length=8_000, **ON_CPU, **pair, **settings)
        return GRPOTrainer(scripted_model(), args=config, processing_class=tokenizer, **errands)

    def test_a_script_earns_1_and_idling_0_and_the_weights_move(self) -> None:
        errands = grpo_arguments(TASK, [0], checks=True, compact=True)
        trainer = self.trainer(errands, max_steps=2, learning_rate=0.01)
        before = trainer.model.lm_head.weight.clone()
        trainer.train()
        self.assertEqual(list(trainer._logs["rewards"]["errandry"]), [1, 0])
        self.assertEqual(trainer.state.global_step, 2)
        self.assertEqual(trainer.state.log_history[0]["checks/booked"], 0.5)
        self.assertFalse(torch.equal(before, trainer.model.lm_head.weight))
        self.assertIn('"name": "click"', trainer.model.prompts[0])
        self.assertIn('"required": ["ref", "text"]', trainer.model.prompts[0])

    def test_an_error_has_no_reward_and_no_advantage(self) -> None:
        trainer = self.trainer(grpo_arguments(FAILING, [7]), max_steps=1)
        trainer.train()
        self.assertEqual(str(list(trainer._logs["rewards"]["errandry"])), "[nan, 0.0]")
        self.assertEqual(list(trainer._logs["advantages"]), [0, 0])
        self.assertEqual(trainer.state.log_history[0]["errandry/errors"], 0.5)

    def test_a_curriculum_steers_the_draws_and_resumes_with_a_checkpoint(self) -> None:
        def train(steps: int, **settings: Any) -> Any:
            curriculum = Curriculum(
                {"lodging/any-stay": [1, 2]}, window=2, raise_at=0.5, lower_at=0
            )
            errands = grpo_arguments(curriculum, compact=True)
            return self.trainer(errands, max_steps=steps, save_steps=1, **settings)

        with self.assertRaisesRegex(ValueError, "shuffle_dataset=False"):
            train(1).train()
        trainer = train(3, shuffle_dataset=False)
        trainer.train()
        # Level 2 adds this tool.
        self.assertEqual(
            ['"calculate"' in trainer.model.prompts[at] for at in (0, -1)], [False, True]
        )
        trainer = train(2, shuffle_dataset=False)
        trainer.train(resume_from_checkpoint=f"{self.folder}/checkpoint-1")
        self.assertIn('"calculate"', trainer.model.prompts[0])

    def test_sft_takes_an_export_as_it_is(self) -> None:
        file = Path(self.folder, "chat.jsonl")
        file.write_text(demonstrations(*SEEDS))
        dataset = load_dataset("json", data_files=str(file), split="train", cache_dir=self.folder)
        config = SFTConfig(
            self.folder, max_steps=1, max_length=None, assistant_only_loss=True, **ON_CPU
        )
        trainer: Any = SFTTrainer(
            scripted_model(), config, train_dataset=dataset, processing_class=tokenizer
        )
        self.assertGreater(trainer.train().training_loss, 0)
        text = tokenizer.decode(trainer.train_dataset[0]["input_ids"])
        self.assertIn('{"name": "open", "arguments": {"url": "https://', text)
        self.assertNotIn("null", text)
