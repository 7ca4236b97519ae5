#![allow(missing_docs, unused)]
use super::*; use cribbage_advisor::lab::*; use super::tree::*;
pub fn model(tree:&Tree,ev:&Evaluator)->(Vec<f32>,Vec<u8>){let mut v=vec![0.0;tree.slots]; let mut st=vec![0u8;tree.slots];
 fn go(tree:&Tree,ev:&Evaluator,turn:&Turn,now:Moment,v:&mut [f32],st:&mut [u8]){ let p=turn.player;
  if turn.held()>1 { let hs=BAGS.of_size(turn.held()); let cards:Vec<_>=tree.cards(turn).collect(); let k=turn.kept_back(); let mut ch=vec![[0.0f32;13];hs.len()];
   Choice::all(ev,&now,p,hs,|h,r,c|ch[h][r.index()]=c);
   tree.each_slot(turn,|s,h|{v[turn.slot+s]=ch[h][cards[s/k].index()]; st[turn.slot+s]=(4-turn.held() as u8)*2+p as u8;});} else {tree.each_slot(turn,|s,_|st[turn.slot+s]=6)}
  for b in tree.branches(turn){ if let Next::Turn(n)=b.next{ go(tree,ev,&tree.turns[n as usize],b.rank.map_or_else(||now.go(&PILES,p),|r|now.lay(&PILES,p,r)),v,st)}}}
 go(tree,ev,tree.root(),Moment::before_the_lead([200;2]),&mut v,&mut st); (v,st)}
pub fn vs_reference(tree:&Tree,worth:&[f32])->String{let text=std::fs::read_to_string("/work/shared/reference/perfect-first-cards.tsv").unwrap(); let mut s=[[0.0f64;4];2];
 let mut dump=String::new();
 let r=|c:char|Rank::from_letter(c).unwrap();
 for l in text.lines().skip(1){let f:Vec<_>=l.split('\t').collect(); let share:f64=f[2].parse().unwrap(); if share<1e-5||!f[3].contains(' '){continue}
  let held=f[0].chars().fold(Held::default(),|h,c|h.with(r(c))); let turn=f[1].chars().next().map_or(tree.root(),|c|tree.after(tree.root(),Some(r(c))).unwrap());
  let mut o:Vec<(f64,f64)>=tree.options(turn,held).iter().map(|&(k,sl)|(worth[sl] as f64,f[3].split(' ').find(|x|r(x.chars().next().unwrap())==k).unwrap()[2..].parse().unwrap())).collect(); if f[1].is_empty(){dump+=&format!("{} {} {}\n",f[0],share,o.iter().map(|x|format!("{} {}",x.0,x.1)).collect::<Vec<_>>().join(" "));} o.sort_by(|a,b|b.0.total_cmp(&a.0));
  let e=&mut s[!f[1].is_empty() as usize]; e[0]+=share; let c:Vec<_>=o[1..].iter().map(|x|(o[0].0-x.0,o[0].1-x.1)).collect();
  e[1]+=share*c.iter().map(|x|(x.0-x.1).abs()).sum::<f64>()/c.len() as f64; e[2]+=share*c.iter().any(|x|x.0>=0.5&&x.1<=0.1) as u8 as f64; e[3]+=share*c.iter().map(|x|x.1).fold(0.0,f64::min);}
 static N:std::sync::atomic::AtomicU8=std::sync::atomic::AtomicU8::new(0); std::fs::write(format!("/tmp/engine-scratch/t/dump{}",N.fetch_add(1,std::sync::atomic::Ordering::SeqCst)),dump).unwrap();
 format!("lead {:.3} {:.3} {:.3}  reply {:.3} {:.3} {:.3}",s[0][1]/s[0][0],s[0][2]/s[0][0],s[0][3]/s[0][0],s[1][1]/s[1][0],s[1][2]/s[1][0],s[1][3]/s[1][0])}
