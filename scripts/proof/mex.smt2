; What it takes for a formula G(y, z) to be the Grundy number of every bar.
;
; A cut leaves a bar with a smaller y + z. By induction on y + z, G is therefore
; the Grundy number if at every bar it is the mex of its own values at the options:
; it is not negative, no option has it, and every smaller number is some option's.
;
; Each claim is a pair NAME-given, NAME-holds. It is proved when Z3 finds that no
; odd k and integers y, z, v, w, m make the first true and the second false.

; Any bar that one cut leaves. Declared after witness.smt2, so the witness cannot depend on it.
(declare-const v Int) (declare-const w Int)

; A cut leaves a smaller bar.
(define-fun descent-given () Bool (and (bar y z) (option v w)))
(define-fun descent-holds () Bool (and (bar v w) (<= 0 (+ v w)) (< (+ v w) (+ y z))))

; The formula is never negative.
(define-fun natural-given () Bool (bar y z))
(define-fun natural-holds () Bool (<= 0 (G y z)))

; No option has the bar's value.
(define-fun excluded-given () Bool (and (bar y z) (option v w)))
(define-fun excluded-holds () Bool (distinct (G v w) (G y z)))

; Every smaller number is some option's value.
(define-fun covered-given () Bool
  (and (bar y z) (<= 0 m) (< m (G y z)) (= v witness-y) (= w witness-z)))
(define-fun covered-holds () Bool (and (option v w) (= (G v w) m)))
