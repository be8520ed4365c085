;; Adds a matrix times a vector to another vector, 16 floats of a row at a time.
;; WebAssembly fixes how each step rounds, so the result is the same on every machine.
(module
  (import "host" "memory" (memory 1))
  ;; The input is at address 0. The parameters are addresses and a length, in bytes.
  (func (export "multiply") (param $row i32) (param $rowLength i32) (param $output i32) (param $outputEnd i32)
    (local $at i32) (local $sums v128)
    (loop $rows
      (local.set $at (i32.const 0))
      (local.set $sums (v128.const f32x4 0 0 0 0))
      (loop $columns
        (local.set $sums (f32x4.add (local.get $sums) (f32x4.add
          (f32x4.add
            (f32x4.mul (v128.load (local.get $row)) (v128.load (local.get $at)))
            (f32x4.mul (v128.load offset=16 (local.get $row)) (v128.load offset=16 (local.get $at))))
          (f32x4.add
            (f32x4.mul (v128.load offset=32 (local.get $row)) (v128.load offset=32 (local.get $at)))
            (f32x4.mul (v128.load offset=48 (local.get $row)) (v128.load offset=48 (local.get $at)))))))
        (local.set $row (i32.add (local.get $row) (i32.const 64)))
        (br_if $columns (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 64))) (local.get $rowLength))))
      (f32.store (local.get $output) (f32.add (f32.load (local.get $output)) (f32.add
        (f32.add (f32x4.extract_lane 0 (local.get $sums)) (f32x4.extract_lane 1 (local.get $sums)))
        (f32.add (f32x4.extract_lane 2 (local.get $sums)) (f32x4.extract_lane 3 (local.get $sums))))))
      (br_if $rows (i32.lt_u (local.tee $output (i32.add (local.get $output) (i32.const 4))) (local.get $outputEnd))))))
