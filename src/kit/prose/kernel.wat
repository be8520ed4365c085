;; The reader's two inner loops. WebAssembly fixes how each step rounds, so the result is the same
;; on every machine. Parameters are addresses and lengths, in bytes.
(module
  (import "host" "memory" (memory 1))

  ;; Rounds the input to 16-bit 1,024ths, at address 0.
  (func $round (param $input i32) (param $length i32) (local $at i32)
    (loop $numbers
      (v128.store64_lane 0 (i32.shr_u (local.get $at) (i32.const 1))
        (i16x8.narrow_i32x4_s
          (i32x4.trunc_sat_f32x4_s (f32x4.nearest (f32x4.mul
            (v128.load (i32.add (local.get $input) (local.get $at))) (f32x4.splat (f32.const 1024)))))
          (v128.const i32x4 0 0 0 0)))
      (br_if $numbers (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $length)))))

  ;; Adds a matrix times the input to the output, 8 rows at a time. For each 8 rows, the matrix has
  ;; their 16-bit weights for two columns after two columns, and then their scales.
  (func (export "multiply") (param $matrix i32) (param $input i32) (param $length i32) (param $output i32) (param $end i32)
    (local $at i32) (local $pair v128) (local $next v128) (local $low v128) (local $high v128)
    (call $round (local.get $input) (local.get $length))
    (local.set $length (i32.shr_u (local.get $length) (i32.const 1)))
    (loop $rows
      (local.set $at (i32.const 0))
      (local.set $low (local.tee $high (v128.const i32x4 0 0 0 0)))
      (loop $columns
        (local.set $pair (v128.load32_splat (local.get $at)))
        (local.set $next (v128.load32_splat offset=4 (local.get $at)))
        (local.set $low (i32x4.add (local.get $low) (i32x4.add
          (i32x4.dot_i16x8_s (local.get $pair) (v128.load (local.get $matrix)))
          (i32x4.dot_i16x8_s (local.get $next) (v128.load offset=32 (local.get $matrix))))))
        (local.set $high (i32x4.add (local.get $high) (i32x4.add
          (i32x4.dot_i16x8_s (local.get $pair) (v128.load offset=16 (local.get $matrix)))
          (i32x4.dot_i16x8_s (local.get $next) (v128.load offset=48 (local.get $matrix))))))
        (local.set $matrix (i32.add (local.get $matrix) (i32.const 64)))
        (br_if $columns (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $length))))
      (v128.store (local.get $output) (f32x4.add (v128.load (local.get $output))
        (f32x4.mul (f32x4.convert_i32x4_s (local.get $low)) (v128.load (local.get $matrix)))))
      (v128.store offset=16 (local.get $output) (f32x4.add (v128.load offset=16 (local.get $output))
        (f32x4.mul (f32x4.convert_i32x4_s (local.get $high)) (v128.load offset=16 (local.get $matrix)))))
      (local.set $matrix (i32.add (local.get $matrix) (i32.const 32)))
      (br_if $rows (i32.lt_u (local.tee $output (i32.add (local.get $output) (i32.const 32))) (local.get $end)))))

  ;; Padé's x(945 + 105x² + x⁴) / (945 + 420x² + 15x⁴), which reaches 1 at 3.647 and is within 0.0014.
  (func $tanh (param $x v128) (result v128) (local $square v128)
    (local.set $x (f32x4.pmax (f32x4.pmin (local.get $x) (f32x4.splat (f32.const 3.647))) (f32x4.splat (f32.const -3.647))))
    (local.set $square (f32x4.mul (local.get $x) (local.get $x)))
    (f32x4.div
      (f32x4.mul (local.get $x) (f32x4.add (f32x4.splat (f32.const 945))
        (f32x4.mul (local.get $square) (f32x4.add (f32x4.splat (f32.const 105)) (local.get $square)))))
      (f32x4.add (f32x4.splat (f32.const 945)) (f32x4.mul (local.get $square)
        (f32x4.add (f32x4.splat (f32.const 420)) (f32x4.mul (f32x4.splat (f32.const 15)) (local.get $square)))))))

  (func $sigmoid (param $at i32) (result v128) (local $half v128)
    (local.set $half (f32x4.splat (f32.const 0.5)))
    (f32x4.add (local.get $half) (f32x4.mul (local.get $half)
      (call $tanh (f32x4.mul (local.get $half) (v128.load (local.get $at)))))))

  ;; One step of an LSTM. The gates are in PyTorch's order: input, forget, candidate and output.
  (func (export "step") (param $gates i32) (param $cell i32) (param $hidden i32) (param $length i32)
    (local $end i32) (local $candidate i32) (local $kept v128)
    (local.set $end (i32.add (local.get $gates) (local.get $length)))
    (loop $units
      (local.set $candidate (i32.add (local.get $gates) (i32.shl (local.get $length) (i32.const 1))))
      (v128.store (local.get $cell) (local.tee $kept (f32x4.add
        (f32x4.mul (call $sigmoid (i32.add (local.get $gates) (local.get $length))) (v128.load (local.get $cell)))
        (f32x4.mul (call $sigmoid (local.get $gates)) (call $tanh (v128.load (local.get $candidate)))))))
      (v128.store (local.get $hidden)
        (f32x4.mul (call $sigmoid (i32.add (local.get $candidate) (local.get $length))) (call $tanh (local.get $kept))))
      (local.set $cell (i32.add (local.get $cell) (i32.const 16)))
      (local.set $hidden (i32.add (local.get $hidden) (i32.const 16)))
      (br_if $units (i32.lt_u (local.tee $gates (i32.add (local.get $gates) (i32.const 16))) (local.get $end))))))
